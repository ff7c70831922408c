import Foundation

/// A record as bytes, before they are compressed. Equal records have equal bytes.
///
/// Its values are the schema's fields, then the other fields, then its JSON. They are divided into
/// parts that can be read by themselves: the title, all the short values, and each long one.
struct PlainRecord: Equatable, Sendable {
  /// A placeholder among the short values. It says that the value is long, and is stored in the
  /// next part of its own.
  static let apartTag: UInt8 = 10

  let parts: [[UInt8]]

  init(parts: [[UInt8]]) { self.parts = parts }

  init(_ draft: Draft, layout: Layout) {
    var (texts, known) = (SharedTexts(), 0)
    func value(of field: FieldInfo) -> FieldValue? {
      guard let value = draft.fields[field.name] else { return nil }
      known += 1
      if draft.payload != nil { texts.add(value) }
      return value
    }
    var parts: [[UInt8]] = [[UInt8](value: value(of: layout.fields[0])), []]
    var shared: [UInt8] = []
    shared.reserveCapacity(256)
    func add(_ write: (inout [UInt8]) -> Void) {
      let start = shared.count
      write(&shared)
      guard shared.count - start > Tuning.longestSharedValue else { return }
      // The value is long, so it becomes a part. It keeps the buffer, and the short values before
      // it are copied to a new one.
      let earlier = Array(shared[..<start]) + [Self.apartTag]
      shared.removeFirst(start)
      parts.append(shared)
      shared = earlier
    }
    for field in layout.fields.dropFirst() { add { $0.append(value: value(of: field)) } }

    let others =
      draft.fields.count == known
      ? [:] : draft.fields.filter { name, _ in !layout.fields.contains { $0.name == name } }
    // A field that only repeats the id is stored without its value.
    let members = others.sorted { $0.key < $1.key }.map { name, value in
      (name, String(fieldValue: value)?.utf8.elementsEqual(draft.id.utf8) == true ? nil : value)
    }
    add { $0.append(members: members) }
    add { bytes in
      guard let payload = draft.payload else { return bytes.append(value: nil) }
      bytes.append(utf8: texts.removed(from: payload))
    }
    parts[1] = shared
    self.parts = parts
  }

  var byteCount: Int { parts.reduce(0) { $0 + $1.count } }

  /// The record as it is stored. It has a checksum and the number of its dictionary. Then each part
  /// has its stored length, the number of bytes that compression saved, and its stored bytes.
  func packed(id: String, with dictionaries: Dictionaries) -> [UInt8] {
    var bytes: [UInt8] = [0, 0, 0, 0]
    bytes.reserveCapacity(byteCount / 2 + 32)
    bytes.append(varint: UInt64(dictionaries.newestNumber))
    for (index, part) in parts.enumerated() {
      let isPlain = index == 0 && part.count <= Tuning.longestPlainTitle
      let stored = (isPlain ? nil : dictionaries.newest.compress(part)) ?? part
      bytes.append(varint: UInt64(stored.count))
      bytes.append(varint: UInt64(part.count - stored.count))
      bytes += stored
    }
    withUnsafeBytes(of: StoredRecord.checksum(id: id, bytes: bytes).littleEndian) {
      bytes.replaceSubrange(0..<4, with: $0)
    }
    return bytes
  }

  /// Uses `memcmp`, because `Array`'s own `==` compares one byte at a time.
  static func == (left: PlainRecord, right: PlainRecord) -> Bool {
    left.parts.elementsEqual(right.parts) { $0.count == $1.count && memcmp($0, $1, $0.count) == 0 }
  }
}
