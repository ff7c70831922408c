import InklingSQLite

/// A row of the `records` table. Everything else in the file is derived from these.
struct StoredRecord: Sendable {
  /// The columns that ``init(row:)`` reads.
  static let columns: String = "id, rank, fields, payload, serial"

  let id: String
  let rank: Rank
  /// The schema's fields in order, then the name and value of each other field. One of those that
  /// only repeats the id has no value.
  let fields: [UInt8]
  let payload: [UInt8]?

  /// Every field by name.
  func allFields(in layout: Layout) throws -> [String: FieldValue] {
    var reader = ByteReader(fields)
    var all: [String: FieldValue] = [:]
    for field in layout.fields { all[field.name] = try reader.value() }
    while !reader.isAtEnd {
      let name = try reader.string()
      all[name] = try reader.value() ?? .text(id)
    }
    return all
  }
}

extension StoredRecord {
  init(row: Statement) {
    let payload = row.bytes(3)
    self.init(
      id: row.text(0), rank: Rank(rawValue: row.integer(1)), fields: row.bytes(2),
      payload: payload.isEmpty ? nil : payload)
  }

  init(_ draft: Draft, serial: Int64, layout: Layout) {
    let values = layout.fields.map { draft.fields[$0.name] }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(256)
    for value in values { bytes.append(value: value) }
    let others = draft.fields.filter { name, _ in !layout.fields.contains { $0.name == name } }
    for (name, value) in others.sorted(by: { $0.key < $1.key }) {
      let isID = String(fieldValue: value)?.utf8.elementsEqual(draft.id.utf8) == true
      bytes.append(string: name)
      bytes.append(value: isID ? nil : value)
    }
    let rank = Rank(
      boost: layout.boostField.map { values[$0]?.boost } ?? 0, title: values[0]?.texts.first ?? "",
      serial: serial)
    self.init(id: draft.id, rank: rank, fields: bytes, payload: draft.payload)
  }
}

extension Layout {
  /// The values of the schema's fields, from the `fields` of a stored record.
  func values(from bytes: [UInt8]) throws -> [FieldValue] {
    var reader = ByteReader(bytes)
    return try fields.map { _ in try reader.value() ?? .null }
  }
}

extension Connection {
  func record(withID id: String) throws -> StoredRecord? {
    let sql = "SELECT \(StoredRecord.columns) FROM records WHERE id = ?1"
    return try first(sql, .text(id), read: Self.soundRecord)
  }

  func record(withSerial serial: Int64) throws -> StoredRecord? {
    let sql = "SELECT \(StoredRecord.columns) FROM records WHERE serial = ?1"
    return try first(sql, .integer(serial), read: Self.soundRecord)
  }

  /// The record that the full-text table knows by `rank`.
  func record(ranked rank: Rank) throws -> StoredRecord {
    let sql = "SELECT id, rank, fields, payload FROM records WHERE serial = ?1"
    guard let record = try first(sql, .integer(rank.serial), read: StoredRecord.init(row:)),
      record.rank == rank
    else { throw SearchError.damaged("a search term leads to no record") }
    return record
  }

  /// Visits the records from the oldest on.
  func scanRecords(_ body: (_ serial: Int64, StoredRecord) throws -> Void) throws {
    try withRows("SELECT \(StoredRecord.columns) FROM records ORDER BY serial") { rows in
      while try rows.next() { try body(rows.integer(4), StoredRecord(row: rows)) }
    }
  }

  /// A change finds its row by the serial in the rank, so a damaged one would hit another record.
  private static func soundRecord(_ row: Statement) throws -> StoredRecord {
    let record = StoredRecord(row: row)
    guard record.rank.serial == row.integer(4) else {
      throw SearchError.damagedRecord(id: record.id)
    }
    return record
  }
}
