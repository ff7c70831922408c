import InklingSQLite

/// Which records were chosen for which texts. Like the records, it cannot be derived.
struct ChoiceTable {
  static let definition: String = """
    CREATE TABLE choices(
      text BLOB NOT NULL, record INTEGER NOT NULL, tick INTEGER NOT NULL, strength INTEGER NOT NULL,
      checksum INTEGER NOT NULL, PRIMARY KEY(text, record)) WITHOUT ROWID;
    CREATE INDEX chosen_records ON choices(record);
    """

  let connection: Connection

  /// The choices whose texts begin with `start`. UTF-8 never contains the byte 255, so appending
  /// that gives an upper bound.
  func all(beginningWith start: [UInt8] = []) throws -> [Choice] {
    let sql = "SELECT * FROM choices WHERE text >= ?1 AND text < ?2"
    return try connection.all(sql, .blob(start), .blob(start + [255]), read: choice(at:))
  }

  func choice(of record: RecordNumber, for text: [UInt8]) throws -> Choice? {
    let sql = "SELECT * FROM choices WHERE text = ?1 AND record = ?2"
    return try connection.first(sql, .blob(text), .number(record), read: choice(at:))
  }

  func lastTick() throws -> Int64 { try connection.integer("SELECT max(tick) FROM choices") }

  func set(_ choice: Choice) throws {
    try connection.run(
      "REPLACE INTO choices VALUES (?1, ?2, ?3, ?4, ?5)", .blob(choice.text),
      .number(choice.record),
      .integer(choice.tick), .integer(choice.strength), .integer(Self.checksum(of: choice)))
  }

  func removeWeakest(keeping count: Int) throws {
    try connection.run(
      """
      DELETE FROM choices WHERE (text, record) IN (
        SELECT text, record FROM choices ORDER BY strength
        LIMIT max(0, (SELECT count(*) FROM choices) - ?1))
      """, .number(count))
  }

  /// Removes a record's choices, and returns whether it had any.
  func remove(of record: RecordNumber) throws -> Bool {
    let sql = "SELECT 1 FROM choices WHERE record = ?1"
    guard try connection.first(sql, .number(record), read: { _ in true }) != nil else {
      return false
    }
    try connection.run("DELETE FROM choices WHERE record = ?1", .number(record))
    return true
  }

  func removeAll() throws { try connection.run("DELETE FROM choices") }

  private func choice(at row: Statement) throws -> Choice {
    guard (0..<Int64(RecordSet.numberLimit)).contains(row.integer(1)) else {
      throw SearchError.malformedData
    }
    let choice = Choice(
      text: row.bytes(0), record: RecordNumber(row.integer(1)), tick: row.integer(2),
      strength: row.integer(3))
    guard Self.checksum(of: choice) == row.integer(4) else {
      throw SearchError.damaged("a choice is not as it was written")
    }
    return choice
  }

  private static func checksum(of choice: Choice) -> Int64 {
    Digest(choice.text).mixing(Int64(choice.record)).mixing(choice.tick).mixing(choice.strength)
      .value
  }
}
