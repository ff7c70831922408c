import Foundation
import InklingSQLite
import InklingText

/// Finds a record by a different Unicode spelling of its id. Swift treats the composed and
/// decomposed forms of `é` as equal, but SQLite compares bytes.
///
/// A record keeps its id as it was given. For each id that is not in composed form (NFC), this
/// table has that form.
struct SpellingTable {
  static let definition: String = """
    CREATE TABLE spellings(record INTEGER PRIMARY KEY, composed TEXT NOT NULL);
    CREATE INDEX composed_ids ON spellings(composed);
    """

  let connection: Connection

  /// The number of the record whose id equals `id` as a `String`, for use when no id has the same
  /// bytes.
  func record(withOtherSpellingOf id: String) throws -> RecordNumber? {
    let sql = """
      SELECT record FROM spellings WHERE composed = ?1
      UNION ALL SELECT number FROM records WHERE ?2 AND id = ?1
      """
    let composed = Self.composed(id)
    return try connection.first(sql, .text(composed ?? id), .number(composed == nil ? 0 : 1)) {
      RecordNumber(clamping: $0.integer(0))
    }
  }

  func isEmpty() throws -> Bool {
    try connection.integer("SELECT EXISTS (SELECT 1 FROM spellings)") == 0
  }

  func add(_ id: String, of record: RecordNumber) throws {
    guard let composed = Self.composed(id) else { return }
    try connection.run("REPLACE INTO spellings VALUES (?1, ?2)", .number(record), .text(composed))
  }

  func remove(_ id: String, of record: RecordNumber) throws {
    guard Self.composed(id) != nil else { return }
    try connection.run("DELETE FROM spellings WHERE record = ?1", .number(record))
  }

  func removeAll() throws { try connection.run("DELETE FROM spellings") }

  /// The composed form (NFC) of an id, or `nil` if the id is already in that form.
  private static func composed(_ id: String) -> String? {
    guard id.utf8.contains(where: { $0 >= 0xCC }) else { return nil }
    let composed = id.streamSafe.precomposedStringWithCanonicalMapping
    return composed.utf8.elementsEqual(id.utf8) ? nil : composed
  }
}
