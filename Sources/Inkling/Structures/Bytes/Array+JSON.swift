extension [UInt8] {
  /// Appends a text as JSON spells it, with its quotes. The spelling is part of the file format.
  mutating func append(jsonString text: String) {
    var text = text
    append(.quote)
    text.withUTF8 { text in
      guard text.needsEscapes else { return append(contentsOf: text) }
      for byte in text { append(escaping: byte) }
    }
    append(.quote)
  }

  private mutating func append(escaping byte: UInt8) {
    guard byte.needsEscape else { return append(byte) }
    append(.backslash)
    switch byte {
    case .quote, .backslash: append(byte)
    case 0x08: append(UInt8(ascii: "b"))
    case 0x09: append(UInt8(ascii: "t"))
    case 0x0A: append(UInt8(ascii: "n"))
    case 0x0C: append(UInt8(ascii: "f"))
    case 0x0D: append(UInt8(ascii: "r"))
    default: self += "u00\(byte / 16)\(String(byte % 16, radix: 16))".utf8
    }
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// It tests eight bytes at a time. Subtracting from a byte that is too low sets its highest bit.
  fileprivate var needsEscapes: Bool {
    let ones: UInt64 = 0x0101_0101_0101_0101
    let (quotes, backslashes) = (ones * UInt64(UInt8.quote), ones * UInt64(UInt8.backslash))
    var (found, offset): (UInt64, Int) = (0, 0)
    while offset &+ 8 <= count {
      let word = word(at: offset)
      found |= ~word & ((word &- ones * 0x20) | ((word ^ quotes) &- ones))
      found |= ~word & ((word ^ backslashes) &- ones)
      offset &+= 8
    }
    return found & (ones * 0x80) != 0 || self[offset...].contains { $0.needsEscape }
  }
}

extension UInt8 {
  static var quote: UInt8 { UInt8(ascii: "\"") }
  static var backslash: UInt8 { UInt8(ascii: "\\") }

  fileprivate var needsEscape: Bool { self < 0x20 || self == .quote || self == .backslash }
}
