import Foundation
import InklingSQLite

/// The markers: named values that the app stores to say how up to date the index is. They cannot be
/// checked against anything else in the file, so each has a checksum.
struct MarkerTable {
  static let definition: String =
    "CREATE TABLE markers(name TEXT PRIMARY KEY, value BLOB NOT NULL, checksum INTEGER NOT NULL);"

  let connection: Connection

  func all() throws -> [Marker] {
    try connection.all("SELECT name, value, checksum FROM markers", read: marker(at:))
  }

  func value(named name: String) throws -> Data? {
    let sql = "SELECT name, value, checksum FROM markers WHERE name = ?1"
    return try connection.first(sql, .text(name), read: marker(at:))?.value
  }

  func set(_ value: Data?, named name: String) throws {
    guard let value else {
      return try connection.run("DELETE FROM markers WHERE name = ?1", .text(name))
    }
    try connection.run(
      "REPLACE INTO markers VALUES (?1, ?2, ?3)", .text(name), .blob(Array(value)),
      .integer(Self.checksum(of: (name, value))))
  }

  func removeAll() throws { try connection.run("DELETE FROM markers") }

  private func marker(at row: Statement) throws -> Marker {
    let marker = (name: row.text(0), value: Data(row.bytes(1)))
    guard Self.checksum(of: marker) == row.integer(2) else {
      throw SearchError.damaged("a marker is not as it was written")
    }
    return marker
  }

  private static func checksum(of marker: Marker) -> Int64 {
    Digest(marker.value).mixing(Digest(marker.name.utf8).value).value
  }
}

typealias Marker = (name: String, value: Data)
