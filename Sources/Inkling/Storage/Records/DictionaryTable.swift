import InklingSQLite

/// Keeps each dictionary twice, because its loss would be the loss of many records.
struct DictionaryTable {
  static let definition: String = """
    CREATE TABLE dictionaries(
      copy INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, bytes BLOB NOT NULL);
    """

  /// A limit that no index reaches, since a new dictionary is added only after the index has grown
  /// many times over.
  private static let mostDictionaries: Int64 = 8

  let connection: Connection

  /// The dictionaries of which at least one copy is sound.
  func read() throws -> Dictionaries {
    var sound: [UInt64: [UInt8]] = [:]
    for number in 1...Self.mostDictionaries {
      sound[UInt64(number)] = try read(copy: 2 * number) ?? read(copy: 2 * number + 1)
    }
    return Dictionaries(sound)
  }

  /// Whether every dictionary has both of its copies.
  func isSound() throws -> Bool {
    let copies = try connection.all("SELECT copy FROM dictionaries") { $0.integer(0) }
    return try copies.allSatisfy { try read(copy: $0) != nil && read(copy: $0 ^ 1) != nil }
  }

  /// The number for the next dictionary. It is above every stored number, so a damaged dictionary's
  /// number is not reused.
  func nextNumber() throws -> Int {
    Int(
      min(
        max(try connection.integer("SELECT max(copy) FROM dictionaries"), 0) / 2,
        Self.mostDictionaries)) + 1
  }

  func add(_ bytes: [UInt8], number: Int) throws {
    let checksum = Compression.checksum(of: bytes[...])
    for copy in [2 * number, 2 * number + 1] {
      try connection.run(
        "INSERT INTO dictionaries VALUES (?1, ?2, ?3)", .number(copy), .number(checksum),
        .blob(bytes))
    }
  }

  func removeAll() throws { try connection.run("DELETE FROM dictionaries") }

  private func read(copy: Int64) throws -> [UInt8]? {
    do {
      let sql = "SELECT checksum, bytes FROM dictionaries WHERE copy = ?1"
      let row = try connection.first(sql, .integer(copy)) { ($0.integer(0), $0.bytes(1)) }
      return row.flatMap { Compression.checksum(of: $1[...]) == $0 ? $1 : nil }
    } catch let error where SearchError.isDamage(error) {
      return nil
    }
  }
}
