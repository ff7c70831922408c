import Foundation
import InklingSQLite

/// Reads the records of a format 1 file. A migration needs nothing else that is specific to that
/// format, because its manifest is stored just as it is now.
///
/// A row's `fields` are the value of each of the manifest's fields, and then a name and a value for
/// each other field. Its `payload` is the record's JSON, if it has any.
struct Format1Records: RecordSource {
  let connection: Connection
  let manifest: Manifest

  func forEachRow(_ visit: (_ row: Int64, _ serial: Int64) throws -> Void) throws {
    // Without the hint, SQLite would read the index of ids.
    try connection.withRows("SELECT serial FROM records NOT INDEXED") { rows in
      while try rows.next() { try visit(rows.integer(0), rows.integer(0)) }
    }
  }

  func read(row: Int64) throws -> SourceRecord? {
    let sql = "SELECT id, fields, payload FROM records WHERE serial = ?1"
    return try connection.first(sql, .integer(row)) { found in
      let (id, payload) = (found.text(0), found.bytes(2))
      let draft = (try? fields(in: found.bytes(1), id: id)).map {
        Draft(id: id, fields: $0, payload: payload.isEmpty ? nil : payload)
      }
      return SourceRecord(id: id, serial: row, draft: draft)
    }
  }

  /// The format's one list of recent searches.
  func recentSearches() throws -> [String] {
    try connection.all("SELECT text FROM recents ORDER BY position") { $0.text(0) }
  }

  func markers() throws -> [Marker] {
    try connection.all("SELECT name, value FROM markers") { ($0.text(0), Data($0.bytes(1))) }
  }

  private func fields(in bytes: [UInt8], id: String) throws -> [String: FieldValue] {
    var reader = ByteReader(bytes)
    var fields: [String: FieldValue] = [:]
    for field in manifest.fields { fields[field.name] = try reader.value() }
    while !reader.isAtEnd {
      let name = try reader.string()
      fields[name] = try reader.value() ?? .text(id)
    }
    return fields
  }
}
