/// A row of the ``RecordTable``. Everything else in the file is derived from these.
///
/// It needs no connection, and unpacks only the parts that are asked for.
struct StoredRecord: Sendable {
  let number: RecordNumber
  let id: String
  /// The record's place in the order of adding, which breaks ties. An update does not change it.
  let serial: Int64
  let bytes: [UInt8]
  let layout: Layout
  let dictionaries: Dictionaries
  /// The record's ``values()``, if they are at hand and need no decoding. A record that has just
  /// been written may have them. A borrowed record has only these, and no bytes.
  var knownValues: [FieldValue]?

  /// The checksum that is stored in a record's first four bytes. It covers the id and the remaining
  /// bytes.
  static func checksum(id: String, bytes: [UInt8]) -> UInt32 {
    var id = id
    let start = id.withUTF8 { Compression.checksum(of: $0) }
    return Compression.checksum(of: bytes.dropFirst(4), after: start)
  }

  /// The unpacked size, from the lengths in the parts' headers. It unpacks and verifies nothing.
  var byteCount: Int {
    if bytes.isEmpty, let knownValues { return BorrowedRecords.byteCount(of: knownValues) }
    var (reader, total) = (ByteReader(bytes, from: min(5, bytes.count)), 0)
    while let count = try? reader.count(), let saved = try? reader.integer(below: 1 << 30),
      (try? reader.skip(count)) != nil
    {
      total += count + saved
    }
    return total
  }

  /// Whether the record is as it was written.
  var isSound: Bool {
    guard knownValues == nil else { return true }
    let stored = bytes.prefix(4).reversed().reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
    return bytes.count >= 4 && stored == Self.checksum(id: id, bytes: bytes)
  }

  /// The value of one of the schema's fields. The record must be known to be sound.
  func value(at position: Int) throws -> FieldValue {
    if let knownValues { return knownValues[position] }
    var reader = try self.reader(ofPart: position == 0 ? 0 : 1)
    var apart = 1
    for current in min(position, 1)...position {
      guard reader.next == PlainRecord.apartTag else {
        let value = try reader.value()
        if current == position { return value ?? .null }
        continue
      }
      _ = try reader.byte()
      apart += 1
    }
    reader = try self.reader(ofPart: apart)
    return try reader.value() ?? .null
  }

  /// The values of all the schema's fields.
  func values() throws -> [FieldValue] {
    if let knownValues { return knownValues }
    var reader = try ValueReader(plain())
    return try layout.fields.map { _ in try reader.next { try $0.value() } ?? .null }
  }

  /// The record as it was given to be stored.
  func draft() throws -> Draft {
    var reader = try ValueReader(plain())
    var fields: [String: FieldValue] = [:]
    for field in layout.fields { fields[field.name] = try reader.next { try $0.value() } }
    for (name, value) in try reader.next({ try $0.members() }) { fields[name] = value ?? .text(id) }
    let json = try reader.next { try $0.value() }.flatMap(String.init(fieldValue:))
    let payload = try json.map { json in
      var texts = SharedTexts()
      for field in layout.fields { texts.add(fields[field.name] ?? .null) }
      return try texts.restored(to: json)
    }
    return Draft(id: id, fields: fields, payload: payload)
  }

  func plain() throws -> PlainRecord {
    guard isSound else { throw SearchError.damagedRecord(id: id) }
    var (parts, plain) = (try Parts(of: self), [[UInt8]]())
    plain.reserveCapacity(2)
    while let part = try parts.next() {
      plain.append(try parts.restored(part) ?? Array(bytes[part.range]))
    }
    return PlainRecord(parts: plain)
  }

  /// A reader at the start of a part. An uncompressed part is read in place, without a copy.
  private func reader(ofPart index: Int) throws -> ByteReader {
    var parts = try Parts(of: self)
    for _ in 0..<index { _ = try parts.next() }
    guard let part = try parts.next() else { throw SearchError.damagedRecord(id: id) }
    return try parts.restored(part).map { ByteReader($0) }
      ?? ByteReader(bytes, from: part.range.lowerBound)
  }
}

/// Steps through the parts of a stored record.
private struct Parts {
  /// Where a part is stored, and the bytes that compression saved.
  typealias Part = (range: Range<Int>, saved: Int)

  private let bytes: [UInt8]
  private let dictionaries: Dictionaries
  private let dictionary: UInt64
  private var reader: ByteReader

  init(of record: StoredRecord) throws {
    (bytes, dictionaries) = (record.bytes, record.dictionaries)
    reader = ByteReader(record.bytes, from: 4)
    dictionary = try reader.varint()
  }

  mutating func next() throws -> Part? {
    guard !reader.isAtEnd else { return nil }
    let count = try reader.count()
    // DEFLATE compresses by at most 1,032 to 1, so a larger claim means damage.
    let saved = try reader.integer(below: count * 1_032 + 1)
    return (try reader.skip(count), saved)
  }

  /// The part's decompressed bytes, or `nil` if it is not compressed.
  func restored(_ part: Part) throws -> [UInt8]? {
    guard part.saved > 0 else { return nil }
    return try dictionaries[dictionary].restore(
      bytes[part.range], count: part.range.count + part.saved)
  }
}

/// Reads a record's values in order, from whichever part has each.
private struct ValueReader {
  private var apart: ArraySlice<[UInt8]>
  private var shared: ByteReader
  private var isAtTitle: Bool = true

  init(_ record: PlainRecord) throws {
    guard record.parts.count >= 2 else { throw SearchError.malformedData }
    apart = record.parts[...]
    shared = ByteReader(apart.remove(at: 1))
  }

  mutating func next<Value>(_ read: (inout ByteReader) throws -> Value) throws -> Value {
    guard isAtTitle || shared.next == PlainRecord.apartTag else { return try read(&shared) }
    if isAtTitle { isAtTitle = false } else { _ = try shared.byte() }
    var reader = ByteReader(apart.popFirst() ?? [])
    return try read(&reader)
  }
}
