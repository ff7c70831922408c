/// Reading the bytes of marked-up text. Every position is valid, and outside the text there is a
/// line break.
extension [UInt8] {
  func character(at index: Int) -> Unicode.Scalar {
    indices.contains(index) ? Unicode.Scalar(self[index]) : "\n"
  }

  /// Whether the bytes from `index` on are those of an ASCII text in lower case, in any case.
  func has(_ text: String, at index: Int) -> Bool {
    var index = index
    for byte in text.utf8 {
      guard index < count, (self[index].isLetter ? self[index] | 0x20 : self[index]) == byte else {
        return false
      }
      index += 1
    }
    return true
  }

  /// The first position from `start` on whose byte fails the test, or else `limit` or the end.
  func end(from start: Int, limit: Int = .max, while isWanted: (UInt8) -> Bool) -> Int {
    var index = start
    while index < count, index < limit, isWanted(self[index]) { index += 1 }
    return index
  }

  func text(_ range: Range<Int>) -> String { String(decoding: self[range], as: UTF8.self) }
}

extension UInt8 {
  var isLineEnd: Bool { self == 0x0A || self == 0x0D }
  var isSpace: Bool { self == 0x20 || (0x09...0x0D).contains(self) }
  var isLetter: Bool { (0x61...0x7A).contains(self | 0x20) }
  var isAlphanumeric: Bool { isLetter || isDigit }

  @inline(__always)
  func isAny(of characters: StaticString) -> Bool {
    characters.withUTF8Buffer { $0.contains(self) }
  }
}
