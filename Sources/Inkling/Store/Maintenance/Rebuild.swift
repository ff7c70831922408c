import InklingSQLite

/// Builds an index anew from its stored records.
///
/// The new index is made in a temporary database and then copied over the old in one transaction.
/// That needs nothing of the old file but its records, so it also mends damage. Only what
/// ``Transfer`` names gets into it, so it has no trace of anything else.
struct Rebuild: Sendable {
  enum Purpose {
    /// The format, the schema or the text rules have changed.
    case upgrade
    case compaction
    /// Removes deleted text, in the cases where ``Purge`` cannot do that in place.
    case purge
    /// The only purpose that may drop damaged data, because only a repair tells its caller what was
    /// lost.
    case repair
    /// Makes a copy for other people, without the user's recent searches and choices.
    case shipping
    /// Copies nothing, which leaves an empty index.
    case erasure
  }

  struct Outcome: Sendable {
    let state: IndexState
    /// The records that could not be copied as they were written.
    var damagedIDs: [String] = []
  }

  typealias Copy = (database: Database, outcome: Outcome)

  private struct Overtaken: Error {}

  let opener: Opener
  let purpose: Purpose
  var progress: ProgressHandler?

  /// Rebuilds an index in place.
  @discardableResult
  func replace(_ database: Database) throws -> Outcome {
    for _ in 1...3 {
      do {
        return try untilClosed { try replaceOnce(database) }
      } catch is Overtaken {}
    }
    throw SearchError.busy(opener.context.name)
  }

  /// A temporary index with the records of `old`.
  func copy(of old: Contents) throws -> Copy {
    try newIndex(like: old.records.connection, replacing: old.manifest) {
      try Transfer(from: old, to: $0, for: self).run()
    }
  }

  private func replaceOnce(_ database: Database) throws -> Outcome {
    let connection = database.connection
    defer { connection.rollBack() }
    // Another process may have done the work while this one waited for the lock.
    if try database.lock(), purpose == .upgrade, case let snapshot = try database.snapshot(),
      try opener.reasonToRebuild(snapshot, isForWriting: true) == nil
    {
      return Outcome(state: snapshot.state)
    }
    let start = ContinuousClock.now
    let copy = try connection.cancellable(.anywhere) {
      try purpose == .erasure ? blank(like: connection) : self.copy(of: database.contents())
    }

    // SQLite's backup API takes the write lock itself, so the lock must be released for an instant.
    // A second connection detects any commit that slips in meanwhile.
    let witness = try database.sharedAccess.map {
      try Connection(path: opener.context.name, access: $0, lockTimeout: opener.context.lockTimeout)
    }
    witness?.tolerateTruncation()
    let version = try witness?.integer("PRAGMA data_version")
    connection.rollBack()
    try copy.database.connection.copy(to: connection) {
      guard try witness?.integer("PRAGMA data_version") == version else { throw Overtaken() }
    }
    _ = try? database.emptyLog()
    opener.context.report(.rebuild, since: start, recordCount: copy.outcome.state.recordCount)
    return copy.outcome
  }

  /// Makes an empty index. If the caller has a schema, this works even when the old manifest cannot
  /// be read.
  private func blank(like old: Connection) throws -> Copy {
    let table = StateTable(connection: old)
    var stored = try opener.fields.get() == nil ? table.manifest() : try? table.manifest()
    stored?.incompleteFields = []
    return try newIndex(like: old, replacing: stored) { _ in [] }
  }

  /// Creates a temporary index and calls `fill` on it. `fill` returns the ids of the damaged
  /// records.
  private func newIndex(
    like old: Connection, replacing stored: Manifest?, fill: (Database) throws -> [String]
  ) throws -> Copy {
    let context = opener.context
    let settings = """
      \(FileFormat.settings(pageSize: try old.integer("PRAGMA page_size"))); \(WriteBatch.settings);
      PRAGMA cache_size = -\(context.tuning.rebuildCacheBytes >> 10)
      """
    do {
      let copy = try Database(context, path: context.path == nil ? ":memory:" : "", access: .create)
      let connection = copy.connection
      copy.isWritable = false
      try connection.execute(settings)
      return try connection.write {
        try FileFormat.create(opener.manifest(replacing: stored), on: connection)
        let damagedIDs = try untilClosed {
          try connection.cancellable(.betweenStatements) { try fill(copy) }
        }
        let state = try StateTable(connection: connection).read()
        return (copy, Outcome(state: state, damagedIDs: damagedIDs))
      }
    } catch let error as SQLiteError where error.cause == .full {
      throw SearchError.temporaryFolderFull
    }
  }

  /// Runs `body` so that closing the index stops it as a cancellation would.
  private func untilClosed<Result>(_ body: () throws -> Result) rethrows -> Result {
    let isHalted: @Sendable () -> Bool = { [purpose, closings = opener.context.closings] in
      switch purpose {
      case .upgrade: closings.withLock { $0.stopsUpgrades }
      case .compaction, .repair, .shipping: closings.withLock { $0.count > 0 }
      case .purge: closings.withLock { $0.isHurried }
      case .erasure: false
      }
    }
    return try Interruption.halting(if: isHalted, body)
  }
}
