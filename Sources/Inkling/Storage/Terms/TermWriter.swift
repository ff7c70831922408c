import InklingSQLite

/// Adds the terms of records to the ``TermTable``, and removes them.
struct TermWriter {
  private let connection: Connection
  private let insertion: String

  init(_ table: TermTable) {
    connection = table.connection
    insertion = """
      INSERT INTO terms(terms, rowid, \(TermTable.columns(table.fieldCount)))
      VALUES (?\(String(repeating: ", ?", count: table.fieldCount + 1)))
      """
  }

  /// Records must come in rising order, a removal before an addition, or else FTS5 starts a new
  /// segment each time.
  func write(_ terms: RecordTerms, of record: RecordNumber, isRemoval: Bool) throws {
    var values: [SQLValue] = []
    values.reserveCapacity(terms.columns.count + 2)
    values.append(isRemoval ? .text("delete") : .null)
    values.append(.number(record))
    for column in terms.columns { values.append(.utf8(column.bytes)) }
    try connection.withRows(insertion, values) { _ = try $0.next() }
  }
}
