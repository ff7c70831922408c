extension TextEncoding {
  /// Where Windows-1252 differs from Latin-1: the characters of the bytes 0x80 to 0x9F.
  private static let windowsPunctuation: [Unicode.Scalar] = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

  /// Converts as much of `bytes` to UTF-8 as is valid and complete, and says how much that was.
  func transcode(_ bytes: [UInt8]) -> (utf8: [UInt8], consumed: Int) {
    switch self {
    case .utf8:
      let count = bytes.validUTF8Count
      return (count == bytes.count ? bytes : Array(bytes[..<count]), count)
    case .windows1252:
      var utf8: [UInt8] = []
      for byte in bytes {
        let isPunctuation = (0x80..<0xA0).contains(byte)
        let scalar = isPunctuation ? Self.windowsPunctuation[Int(byte - 0x80)] : .init(byte)
        UTF8.encode(scalar) { utf8.append($0) }
      }
      return (utf8, bytes.count)
    case .utf16LittleEndian, .utf16BigEndian:
      let high = self == .utf16BigEndian ? 0 : 1
      var units = stride(from: 0, to: bytes.count - 1, by: 2).lazy
        .map { UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + 1 - high]) }.makeIterator()
      var parser = UTF16()
      var (utf8, consumed) = ([UInt8](), 0)
      while case .scalarValue(let scalar) = parser.decode(&units) {
        UTF8.encode(scalar) { utf8.append($0) }
        consumed += 2 * UTF16.width(scalar)
      }
      return (utf8, consumed)
    }
  }
}

extension [UInt8] {
  /// The length of the longest prefix that is whole, valid UTF-8.
  var validUTF8Count: Int {
    var index = 0
    while index < count {
      let lead = self[index]
      if lead < 0x80 {
        index += 1
        continue
      }
      // The second byte's range is what rules out overlong forms, surrogates and values too large.
      let (length, second): (Int, ClosedRange<UInt8>) =
        switch lead {
        case 0xC2...0xDF: (2, 0x80...0xBF)
        case 0xE0: (3, 0xA0...0xBF)
        case 0xED: (3, 0x80...0x9F)
        case 0xE1...0xEF: (3, 0x80...0xBF)
        case 0xF0: (4, 0x90...0xBF)
        case 0xF1...0xF3: (4, 0x80...0xBF)
        case 0xF4: (4, 0x80...0x8F)
        default: (0, 0...0)
        }
      guard length > 0, index + length <= count, second.contains(self[index + 1]),
        (index + 2..<index + length).allSatisfy({ self[$0] & 0xC0 == 0x80 })
      else { break }
      index += length
    }
    return index
  }
}
