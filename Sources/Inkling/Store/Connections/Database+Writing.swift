import InklingSQLite

/// The steps of a write. One that throws must be followed by ``abandonWrite()``.
extension Database {
  /// Sets the connection up to write through a log, and to sync that at every commit.
  func prepareForWriting() throws {
    // SQLite does not wait for this lock when two processes both want to change the mode.
    let didChange = try connection.retry {
      try connection.run("PRAGMA journal_mode = WAL")
      return true
    }
    guard didChange else { throw SearchError.busy(context.name) }
    // With nothing in the temporary folder, a write that finds no room has met the index's own disk.
    try connection.execute(
      """
      PRAGMA synchronous = FULL; PRAGMA fullfsync = \(context.options.syncsFully ? 1 : 0);
      PRAGMA temp_store = MEMORY; \(WriteBatch.settings)
      """)
    pageSize = Int(try connection.integer("PRAGMA page_size"))
    connection.takeOverCheckpoints()
  }

  /// Takes the write lock, and returns whether the file has the current format.
  @discardableResult
  func lock() throws -> Bool {
    guard isWritable else { throw SearchError.readOnly(context.name) }
    try connection.beginWriting()
    // A later release may have upgraded the file since it was opened.
    return try inspect() == .index(version: FileFormat.version)
  }

  func apply(_ changes: [Change]) throws {
    try connection.cancellable(.betweenStatements) { try batch?.apply(changes) }
  }

  /// Returns what the write did, and the revision that it made.
  func commitWrite() throws -> (summary: WriteSummary, revision: Int64) {
    let outcome = try connection.cancellable(.betweenStatements) {
      (try batch?.finish() ?? WriteSummary(), try snapshot().state.revision)
    }
    try connection.commit()
    if let batch {
      context.report(.commit, since: batch.start, recordCount: outcome.0.changedCount)
    }
    (batch, hasWritten) = (nil, true)
    checkpointIfNeeded()
    return outcome
  }

  /// The whole of a write to an index that borrows its records. If it throws, nothing has changed.
  func commit(_ batch: BorrowedBatch) throws {
    borrowed = try connection.write {
      try connection.cancellable(.betweenStatements) { try batch.write(over: snapshot()) }
    }
  }

  func abandonWrite() {
    batch = nil
    connection.rollBack()
  }
}
