import InklingSQLite

/// A private copy of an index's records, in the temporary folder.
///
/// An export reads from the copy at its own pace. If it kept a read transaction open on the index
/// for that long, SQLite could not reset the log, which would grow with every commit.
///
/// One lane fills it and then hands it to another, so it is never used by two threads at once.
final class RecordSpool: @unchecked Sendable {
  private let records: RecordTable

  init(copying source: RecordTable, isInMemory: Bool) throws {
    let connection = try Connection(
      path: isInMemory ? ":memory:" : "", access: .create, lockTimeout: .zero)
    records = RecordTable(
      connection: connection, layout: source.layout, dictionaries: source.dictionaries)
    do {
      try connection.execute("PRAGMA journal_mode = OFF; \(RecordTable.definitionWithoutIndex)")
      try connection.write { try source.forEachRecord(records.append) }
    } catch let error as SQLiteError where error.cause == .full {
      throw SearchError.temporaryFolderFull
    }
  }

  /// Visits the records from the oldest on, and throws at a damaged one.
  func forEachDraft(_ visit: (Draft) throws -> Void) throws {
    try records.connection.read { try records.forEachDraft(visit) }
  }
}
