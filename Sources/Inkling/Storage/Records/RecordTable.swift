import InklingSQLite
import InklingText

/// The table of stored records, which are looked up by number or by id.
///
/// A record's *serial* is its place in the order of adding. The `age` column stores it as
/// `serial - number - 1`. That is 0 until numbers are reused, and SQLite stores a 0 in no bytes.
struct RecordTable {
  static let definition: String = """
    CREATE TABLE records(
      number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, age INTEGER NOT NULL,
      bytes BLOB NOT NULL);
    """

  /// The same table without the index of ids, for a copy that is only read in order.
  static let definitionWithoutIndex: String = definition.replacing(" UNIQUE", with: "")

  let connection: Connection
  let layout: Layout
  var dictionaries: Dictionaries
  /// The values of an array's rows. If this is set, the table is empty and look-ups by number are
  /// answered from here.
  var borrowed: BorrowedRecords?

  private var spellings: SpellingTable { SpellingTable(connection: connection) }

  func contains(id: String) throws -> Bool {
    try connection.first("SELECT 1 FROM records WHERE id = ?1", .text(id)) { _ in true }
      ?? (record(withOtherSpellingOf: id) != nil)
  }

  /// The record whose id equals `id` as a Swift `String`, which treats the composed and decomposed
  /// forms of `é` as equal.
  func record(withID id: String) throws -> StoredRecord? {
    try record(withExactID: id) ?? record(withOtherSpellingOf: id)
  }

  /// The record whose id equals `id` as a `String`, but is spelled with different bytes.
  func record(withOtherSpellingOf id: String) throws -> StoredRecord? {
    guard let record = try spellings.record(withOtherSpellingOf: id).map(record(_:)) else {
      return nil
    }
    guard record.id.streamSafe == id.streamSafe else {
      throw SearchError.damaged("an id leads to another record")
    }
    return record
  }

  /// The record whose id has exactly the same bytes as `id`.
  func record(withExactID id: String) throws -> StoredRecord? {
    let sql = "SELECT number, id, age, bytes FROM records WHERE id = ?1"
    return try connection.first(sql, .text(id), read: record(at:))
  }

  /// The numbers in use, read from the table itself and not from the saved set of all records.
  func numbers() throws -> RecordSet {
    let numbers = try connection.all("SELECT number FROM records NOT INDEXED") { row in
      guard (0..<Int64(RecordSet.numberLimit)).contains(row.integer(0)) else {
        throw SearchError.malformedData
      }
      return RecordNumber(row.integer(0))
    }
    return RecordSet(unsorted: numbers)
  }

  func record(ifAny number: RecordNumber) throws -> StoredRecord? {
    if let borrowed {
      return borrowed[number].map {
        StoredRecord(
          number: number, id: "", serial: Int64(number) + 1, bytes: [], layout: layout,
          dictionaries: dictionaries, knownValues: $0)
      }
    }
    let sql = "SELECT number, id, age, bytes FROM records WHERE number = ?1"
    return try connection.first(sql, .number(number), read: record(at:))
  }

  /// The record with a number that is known to be in use. If it is missing, the index is damaged.
  func record(_ number: RecordNumber) throws -> StoredRecord {
    guard let record = try record(ifAny: number) else { throw SearchError.missingRecord }
    return record
  }

  /// Fetches the first ten of `numbers` with one statement, and visits those that exist and are
  /// stored in less than 16 KB.
  func forEachShortRecord(
    among numbers: some Sequence<RecordNumber>, _ visit: (StoredRecord) -> Void
  ) throws {
    guard borrowed == nil else { return }
    let sql = """
      SELECT number, id, age, bytes FROM (VALUES (?), (?), (?), (?), (?), (?), (?), (?), (?), (?))
      CROSS JOIN records ON number = column1 WHERE length(bytes) < 16384
      """
    try connection.withRows(sql) { rows in
      for (index, number) in zip(1...10, numbers) { try rows.bind(.number(number), at: index) }
      while try rows.next() { visit(try record(at: rows)) }
    }
  }

  /// The first record whose number is at least `number`.
  func record(from number: RecordNumber) throws -> StoredRecord? {
    let sql = "SELECT number, id, age, bytes FROM records WHERE number >= ?1 LIMIT 1"
    return try connection.first(sql, .number(number), read: record(at:))
  }

  /// Visits the records from a number on, for as long as `visit` returns true.
  func visitRecords(from number: RecordNumber, while visit: (StoredRecord) -> Bool) throws {
    let sql = "SELECT number, id, age, bytes FROM records WHERE number >= ?1"
    try connection.withRows(sql, [.number(number)]) { rows in
      while try rows.next(), try visit(record(at: rows)) {}
    }
  }

  /// The highest number in use, or 0.
  func lastNumber() throws -> RecordNumber {
    RecordNumber(clamping: try connection.integer("SELECT max(number) FROM records"))
  }

  /// Visits the records in the order of their numbers.
  func forEachRecord(_ visit: (StoredRecord) throws -> Void) throws {
    try connection.withRows("SELECT number, id, age, bytes FROM records") { rows in
      while try rows.next() { try visit(record(at: rows)) }
    }
  }

  func insert(_ number: RecordNumber, id: String, serial: Int64, bytes: [UInt8]) throws {
    try insertRow(number, id: id, serial: serial, bytes: bytes)
    try spellings.add(id, of: number)
  }

  /// Inserts a record, unless one has an id with exactly the same bytes. Returns whether it did.
  func insertIfNew(_ record: StoredRecord) throws -> Bool {
    do {
      try insert(record.number, id: record.id, serial: record.serial, bytes: record.bytes)
      return true
    } catch let error as SQLiteError where error.isDuplicate {
      return false
    }
  }

  /// Copies the row of another table's record.
  func append(_ record: StoredRecord) throws {
    try insertRow(record.number, id: record.id, serial: record.serial, bytes: record.bytes)
  }

  /// Replaces a record's bytes. `id` may be a different Unicode spelling of the record's id, and
  /// then replaces that too.
  func update(_ record: StoredRecord, id: String, bytes: [UInt8]) throws {
    guard id.utf8.elementsEqual(record.id.utf8) else {
      try remove(record)
      return try insert(record.number, id: id, serial: record.serial, bytes: bytes)
    }
    try connection.run(
      "UPDATE records SET bytes = ?2 WHERE number = ?1", .number(record.number), .blob(bytes))
  }

  func remove(_ record: StoredRecord) throws {
    try connection.run("DELETE FROM records WHERE number = ?1", .number(record.number))
    try spellings.remove(record.id, of: record.number)
  }

  func removeAll() throws {
    try connection.run("DELETE FROM records")
    try spellings.removeAll()
  }

  private func insertRow(_ number: RecordNumber, id: String, serial: Int64, bytes: [UInt8]) throws {
    try connection.run(
      "INSERT INTO records VALUES (?1, ?2, ?3, ?4)", .number(number), .text(id),
      .integer(serial &- Int64(number) &- 1), .blob(bytes))
  }

  private func record(at row: Statement) throws -> StoredRecord {
    guard (0..<Int64(RecordSet.numberLimit)).contains(row.integer(0)) else {
      throw SearchError.damagedRecord(id: row.text(1))
    }
    return StoredRecord(
      number: RecordNumber(row.integer(0)), id: row.text(1),
      serial: row.integer(0) &+ row.integer(2) &+ 1,
      bytes: row.bytes(3), layout: layout, dictionaries: dictionaries)
  }
}

extension RecordTable: RecordSource {
  func forEachRow(_ visit: (_ row: Int64, _ serial: Int64) throws -> Void) throws {
    try connection.withRows("SELECT number, number + age + 1 FROM records") { rows in
      while try rows.next() { try visit(rows.integer(0), rows.integer(1)) }
    }
  }

  func markers() throws -> [Marker] { try MarkerTable(connection: connection).all() }

  func read(row: Int64) throws -> SourceRecord? {
    try RecordNumber(exactly: row).flatMap(record(ifAny:)).map {
      SourceRecord(id: $0.id, serial: $0.serial, draft: try? $0.draft())
    }
  }
}
