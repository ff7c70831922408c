import Foundation
import InklingSQLite

/// The distinct texts of each facet, each with the code that the facet's column holds for it and the
/// number of records that use it.
struct LabelTable {
  static let definition: String = """
    CREATE TABLE labels(
      label INTEGER PRIMARY KEY, digest INTEGER NOT NULL, uses INTEGER NOT NULL, text TEXT NOT NULL);
    CREATE INDEX label_digests ON labels(digest);
    """

  private static let codeBits: Int64 = 40

  let connection: Connection

  /// The code of a text. Texts that differ only in their Unicode normalisation have the same one.
  func code(of text: String, field: Int) throws -> Int64? {
    let sql = "SELECT label, text FROM labels WHERE digest = ?1"
    let rows = try connection.all(sql, digest(of: text, field: field)) {
      ($0.integer(0), $0.text(1))
    }
    return rows.first { $0 >> Self.codeBits == field && $1 == text }.map { $0.0 - key(0, field) }
  }

  /// The same, for a write that depends on the answer. Damage could hide a text from the index of
  /// digests, so the facet's labels are read before one is taken to be absent.
  func confirmedCode(of text: String, field: Int, checked: inout Set<Int>) throws -> Int64? {
    if let code = try code(of: text, field: field) { return code }
    guard checked.insert(field).inserted else { return nil }
    let sql = "SELECT label, text FROM labels WHERE label >= ?1 AND label < ?2"
    try connection.withRows(sql, [.integer(key(0, field)), .integer(key(0, field + 1))]) { rows in
      while try rows.next() {
        guard try code(of: rows.text(1), field: field) == rows.integer(0) - key(0, field) else {
          throw SearchError.damaged("a facet's value is not as it was written")
        }
      }
    }
    return nil
  }

  func text(of code: Int64, field: Int) throws -> String {
    let sql = "SELECT text FROM labels WHERE label = ?1"
    guard let text = try connection.first(sql, .integer(key(code, field)), read: { $0.text(0) })
    else { throw SearchError.damaged("a facet's value is missing") }
    return text
  }

  /// All the texts of a facet, by their codes.
  func texts(ofField field: Int) throws -> [Int64: String] {
    let sql = "SELECT label, text FROM labels WHERE label >= ?1 AND label < ?2"
    let rows = try connection.all(sql, .integer(key(0, field)), .integer(key(0, field + 1))) {
      ($0.integer(0) &- key(0, field), $0.text(1))
    }
    return Dictionary(rows, uniquingKeysWith: { first, _ in first })
  }

  /// The value that a cell of a facet's column stands for.
  func scalar(for value: FacetValue, field: Int) throws -> FieldValue {
    try value.scalar ?? .text(text(of: value.payload, field: field))
  }

  /// Adds a text that nothing uses yet, and returns its code.
  func add(_ text: String, field: Int) throws -> Int64 {
    let last = try connection.first(
      "SELECT label FROM labels WHERE label >= ?1 AND label < ?2 ORDER BY label DESC LIMIT 1",
      .integer(key(0, field)), .integer(key(0, field + 1))
    ) { $0.integer(0) }
    let code = last.map { $0 &- key(0, field) &+ 1 } ?? 0
    try connection.run(
      "INSERT INTO labels VALUES (?1, ?2, 0, ?3)", .integer(key(code, field)),
      digest(of: text, field: field), .text(text))
    return code
  }

  /// Changes the number of uses of a text, and removes it if none are left.
  func addUses(_ change: Int, to code: Int64, field: Int) throws {
    let label = SQLValue.integer(key(code, field))
    try connection.run(
      "UPDATE labels SET uses = uses + ?2 WHERE label = ?1", label, .number(change))
    if change < 0 { try connection.run("DELETE FROM labels WHERE label = ?1 AND uses <= 0", label) }
  }

  func forEachLabel(_ visit: (_ field: Int, _ code: Int64, _ uses: Int64) throws -> Void) throws {
    try connection.withRows("SELECT label, uses FROM labels") { rows in
      while try rows.next() {
        let field = Int(rows.integer(0) >> Self.codeBits)
        try visit(field, rows.integer(0) - key(0, field), rows.integer(1))
      }
    }
  }

  func removeAll() throws { try connection.run("DELETE FROM labels") }

  private func key(_ code: Int64, _ field: Int) -> Int64 { Int64(field) << Self.codeBits &+ code }

  private func digest(of text: String, field: Int) -> SQLValue {
    let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
    let bytes = (isASCII ? text : text.precomposedStringWithCanonicalMapping).utf8
    return .integer(Digest(bytes).mixing(Int64(field)).value)
  }
}
