import InklingSQLite

/// The changes of one transaction.
///
/// Records are stored as they come and indexed at the end, in rank order: FTS5 starts a new
/// segment whenever a rowid is lower than the one before.
final class WriteBatch {
  /// How a write treats its changes.
  struct Plan: Sendable {
    var progress: ProgressHandler?
    var expectedCount: Int?
    /// Whether the records that are not upserted are to go.
    var removesOthers: Bool = false
  }

  /// What a connection that writes is set up with.
  static let settings: String = "PRAGMA secure_delete = OFF; PRAGMA cache_size = -32768"

  private static let mostRetiredBytes: Int = 32 << 20
  private static let recordsBetweenReports: Int = 1_024

  private let snapshot: Snapshot
  private let plan: Plan
  private var summary: WriteSummary = WriteSummary()
  /// The records that are stored and not yet indexed.
  private var unindexed: Set<Rank> = []
  /// The old versions of records, whose terms are still to be removed.
  private var retired: [Indexer.Step] = []
  private var retiredBytes: Int = 0
  /// The serials of the records upserted, if all others are to go.
  private var kept: Set<Int64>?
  private var lastSerial: Int64
  private var didRemoveAll: Bool = false

  private var connection: Connection { snapshot.connection }
  private var recordCount: Int { snapshot.recordCount + summary.inserted - summary.deleted }

  init(_ snapshot: Snapshot, plan: Plan) throws {
    self.snapshot = snapshot
    self.plan = plan
    kept = plan.removesOthers ? [] : nil
    lastSerial = try snapshot.connection.integer("SELECT max(serial) FROM records")
  }

  func apply(_ changes: [Change]) throws {
    for change in changes {
      switch change {
      case .upsert(let draft): try upsert(draft)
      case .delete(let id): try connection.record(withID: id).map(delete)
      case .removeAll: try removeAll()
      case .setMarker(let name, nil):
        try connection.run("DELETE FROM markers WHERE name = ?1", .text(name))
      case .setMarker(let name, let value?):
        try connection.run("REPLACE INTO markers VALUES (?1, ?2)", .text(name), .blob(Array(value)))
      }
    }
  }

  /// Brings everything that is derived from the records up to date. The caller commits.
  func finish() throws -> WriteSummary {
    if let kept {
      let serials = try connection.all("SELECT serial FROM records") { $0.integer(0) }
      for serial in serials where !kept.contains(serial) {
        try connection.record(withSerial: serial).map(delete)
      }
    }
    if summary.changedCount > 0 {
      let steps = retired + unindexed.map { Indexer.Step(rank: $0, retiredFields: nil) }
      (retired, unindexed) = ([], [])
      try Indexer(snapshot).run(steps, progress: plan.progress)
      plan.progress?(IndexProgress(stage: .merging, completed: 0, total: nil))
      try Segments(connection: connection).merge(afterChanging: steps.count, of: recordCount)
      try connection.run(
        "UPDATE state SET generation = random(), records = ?1", .integer(Int64(recordCount)))
    }
    var manifest = snapshot.layout.manifest
    let isAllFresh = didRemoveAll || kept != nil
    if isAllFresh, !manifest.incompleteFields.isEmpty {
      manifest.incompleteFields = []
      try connection.run("UPDATE state SET manifest = ?1", .utf8(manifest.encoded()))
    }
    return summary
  }

  private func upsert(_ draft: Draft) throws {
    let old = try connection.record(withID: draft.id)
    let serial = try old?.rank.serial ?? freeSerial()
    let new = StoredRecord(draft, serial: serial, layout: snapshot.layout)
    kept?.insert(serial)
    defer { reportStoring() }
    if let old, old.fields == new.fields, old.payload == new.payload {
      summary.unchanged += 1
      return
    }
    let sql =
      old == nil
      ? "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5)"
      : "UPDATE records SET rank = ?3, fields = ?4, payload = ?5 WHERE serial = ?1 AND id = ?2"
    try connection.run(
      sql, .integer(serial), .text(new.id), .integer(new.rank.rawValue), .blob(new.fields),
      new.payload.map(SQLValue.utf8) ?? .null)
    if old == nil { summary.inserted += 1 } else { summary.updated += 1 }
    guard old?.fields != new.fields else { return }
    try old.map(retire)
    unindexed.insert(new.rank)
  }

  private func delete(_ record: StoredRecord) throws {
    try connection.run("DELETE FROM records WHERE serial = ?1", .integer(record.rank.serial))
    try retire(record)
    summary.deleted += 1
  }

  private func retire(_ record: StoredRecord) throws {
    guard unindexed.remove(record.rank) == nil else { return }
    retired.append(Indexer.Step(rank: record.rank, retiredFields: record.fields))
    retiredBytes += record.fields.count + 64
    guard retiredBytes > Self.mostRetiredBytes else { return }
    try Indexer(snapshot).run(retired, progress: nil)
    (retired, retiredBytes) = ([], 0)
  }

  private func removeAll() throws {
    try connection.execute(
      """
      DELETE FROM records; DELETE FROM facets; DELETE FROM lexicon; DELETE FROM markers;
      INSERT INTO terms(terms) VALUES ('delete-all');
      """)
    summary.deleted += recordCount
    (retired, retiredBytes, unindexed, lastSerial, didRemoveAll) = ([], 0, [], 0, true)
  }

  /// The next serial. Once the highest is taken, those of deleted records are used again.
  private func freeSerial() throws -> Int64 {
    let limit = Int64(SearchLimits.records)
    guard recordCount < limit else { throw SearchError.tooManyRecords }
    let sql = "SELECT 1 FROM records WHERE serial = ?1"
    repeat {
      lastSerial = (1..<limit).contains(lastSerial) ? lastSerial + 1 : 1
    } while try connection.first(sql, .integer(lastSerial), read: { _ in true }) != nil
    return lastSerial
  }

  private func reportStoring() {
    let count = summary.inserted + summary.updated + summary.unchanged
    guard count % Self.recordsBetweenReports == 0 || count == plan.expectedCount else { return }
    // A sequence may hold more than it owns up to.
    let total = plan.expectedCount.flatMap { $0 < count ? nil : $0 }
    plan.progress?(IndexProgress(stage: .storing, completed: count, total: total))
  }
}
