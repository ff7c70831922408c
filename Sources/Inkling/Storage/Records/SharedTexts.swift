/// The texts that a record's JSON has in common with its fields, so that they are stored once.
///
/// In the stored JSON, such a string is its number between two bytes that JSON never holds.
struct SharedTexts {
  private static let marker: UInt8 = 1
  private static let quote: UInt8 = UInt8(ascii: "\"")
  private static let backslash: UInt8 = UInt8(ascii: "\\")
  /// A shorter text takes no more room than its marker.
  private static let shortestText: Int = 4

  /// In the order of their numbers.
  private var texts: [String] = []

  /// Takes the texts of the schema's next field.
  mutating func add(_ value: FieldValue) {
    if case .text(let text) = value, text.utf8.count >= Self.shortestText {
      if texts.isEmpty { texts.reserveCapacity(4) }
      texts.append(text)
    }
    if case .list(let values) = value { for value in values { add(value) } }
  }

  func removed(from json: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(json.count)
    // A few texts are searched in less time than it takes to hash them.
    let numbers =
      texts.count > 8 ? Dictionary(zip(texts.map(Self.literal), 0...)) { first, _ in first } : nil
    json.withUnsafeBufferPointer { json in
      var (copied, start) = (0, 0)
      while start < json.count {
        var (end, hasEscapes) = (start + 1, false)
        defer { start = end }
        guard json[start] == Self.quote else { continue }
        while end < json.count, json[end] != Self.quote {
          if json[end] == Self.backslash { (end, hasEscapes) = (end &+ 1, true) }
          end &+= 1
        }
        end = min(end + 1, json.count)
        let literal = UnsafeBufferPointer(rebasing: json[start..<end])
        let number =
          if let numbers { numbers[Array(literal)] } else {
            texts.firstIndex {
              hasEscapes
                ? Self.literal(for: $0).elementsEqual(literal)
                : $0.isSpelled(betweenTheEndsOf: literal)
            }
          }
        guard let number else { continue }
        result.append(contentsOf: UnsafeBufferPointer(rebasing: json[copied..<start]))
        result.append(Self.marker)
        result.append(contentsOf: String(number).utf8)
        result.append(Self.marker)
        copied = end
      }
      result.append(contentsOf: UnsafeBufferPointer(rebasing: json[copied...]))
    }
    return result
  }

  func restored(to stored: String) throws -> [UInt8] {
    let stretches = Array(stored.utf8).split(
      separator: Self.marker, omittingEmptySubsequences: false)
    return try stretches.enumerated().reduce(into: []) { json, stretch in
      guard stretch.offset % 2 == 1 else {
        json += stretch.element
        return
      }
      guard let number = Int(String(decoding: stretch.element, as: UTF8.self)),
        texts.indices.contains(number), json.count <= SearchLimits.recordBytes
      else { throw SearchError.malformedData }
      json += Self.literal(for: texts[number])
    }
  }

  /// A text as JSON spells it, with its quotes.
  ///
  /// The spelling is part of the file format, so it is not left to Foundation. Where Foundation's
  /// differs, a text is merely stored twice.
  private static func literal(for text: String) -> [UInt8] {
    var bytes = [quote]
    bytes.reserveCapacity(text.utf8.count + 2)
    for byte in text.utf8 {
      switch byte {
      case quote, backslash: bytes += [backslash, byte]
      case 0x08...0x0A, 0x0C, 0x0D: bytes += [backslash, Array("btn fr".utf8)[Int(byte) - 8]]
      case ..<0x20: bytes += "\\u00\(byte / 16)\(String(byte % 16, radix: 16))".utf8
      default: bytes.append(byte)
      }
    }
    return bytes + [quote]
  }
}

extension String {
  fileprivate func isSpelled(betweenTheEndsOf literal: UnsafeBufferPointer<UInt8>) -> Bool {
    var text = self
    return utf8.count == literal.count - 2
      && text.withUTF8 { text in text.indices.allSatisfy { text[$0] == literal[$0 &+ 1] } }
  }
}
