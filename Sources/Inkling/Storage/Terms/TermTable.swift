import InklingSQLite

/// The FTS5 table: every term of every record, with its positions. A rowid is a record's number.
struct TermTable {
  let connection: Connection
  let fieldCount: Int

  static func definition(fieldCount: Int) -> String {
    """
    CREATE VIRTUAL TABLE terms USING fts5(
      \(columns(fieldCount)), content = '', columnsize = 0, tokenize = '\(TermTokenizer.name)');
    """
  }

  /// Reads the terms as they are now. Those that have been written must have been merged or committed.
  func reader(with structure: SegmentStructure? = nil) throws -> SegmentReader {
    SegmentReader(
      connection: connection, fieldCount: fieldCount,
      structure: try structure ?? SegmentStructure(on: connection))
  }

  func removeAll() throws { try connection.run("INSERT INTO terms(terms) VALUES ('delete-all')") }

  /// Has FTS5 check its own structure. That changes nothing, but it counts as a write.
  func verifyStructure() throws {
    try connection.run("INSERT INTO terms(terms) VALUES ('integrity-check')")
  }

  /// Columns are numbered, so a field's name never becomes SQL.
  static func columns(_ count: Int) -> String {
    (0..<count).map { "c\($0)" }.joined(separator: ", ")
  }

}
