/// The most letters of a word that are kept. No query is that long, so no query can tell apart two
/// words that agree this far. FTS5 cuts a term at four bytes for each.
package let maximumWordLength: Int = 8_000

/// The most letters in a key that only ranks or corrects, such as a whole title or an entry of the
/// lexicon.
package let maximumKeyLength: Int = 64

extension UInt8 {
  /// Whether this byte of UTF-8 is the first of its scalar.
  @inlinable package var startsScalar: Bool { self & 0xC0 != 0x80 }

  @inlinable package var isDigit: Bool { (0x30...0x39).contains(self) }
}

/// A key's letters are its Unicode scalars.
extension Key {
  /// Creates a key from its letters.
  package init(letters: some Sequence<UInt32>) {
    self.init()
    for letter in letters { append(letter: letter) }
  }

  /// The keys of some words that are already folded, and that spaces part.
  static func list(_ words: String) -> [Key] {
    words.utf8.split { $0 <= UInt8(ascii: " ") }.map { Key($0) }
  }

  @inlinable package var letterCount: Int {
    let isASCII = overflow == nil && (high | low) & 0x8080_8080_8080_8080 == 0
    return isASCII ? count : count(where: \.startsScalar)
  }

  /// Whether it is a character of a script that is matched only by whole characters.
  package var isUnspacedCharacter: Bool {
    guard first ?? 0 >= 0xE0, let letter = letters.first else { return false }
    return Scripts.isUnspaced(letter) && !Hangul.isJamo(letter)
  }

  /// The offset at which each letter begins.
  package var letterOffsets: [Int] { indices.filter { self[$0].startsScalar } }

  package var letters: [UInt32] {
    letterCount == count ? map { UInt32($0) } : text.unicodeScalars.map(\.value)
  }

  /// Lends the ``letters``, which for ASCII takes no allocation.
  func withLetters<Result>(_ body: (UnsafeBufferPointer<UInt32>) -> Result) -> Result {
    guard letterCount == count else { return letters.withUnsafeBufferPointer(body) }
    return withUnsafeTemporaryAllocation(of: UInt32.self, capacity: count) { letters in
      for offset in indices { letters[offset] = UInt32(self[offset]) }
      return body(UnsafeBufferPointer(rebasing: letters[..<count]))
    }
  }

  package var text: String { withBytes { String(decoding: $0, as: UTF8.self) } }

  /// The offset that is some letters after another, or else the end.
  @inlinable package func offset(_ start: Int, advancedByLetters letters: Int) -> Int {
    var (offset, left) = (start, letters)
    while left > 0, offset < count {
      repeat { offset += 1 } while offset < count && !self[offset].startsScalar
      left -= 1
    }
    return offset
  }

  /// The first `count` letters.
  @inlinable package func firstLetters(_ count: Int) -> Key {
    self.count <= count ? self : part(upTo: offset(0, advancedByLetters: count))
  }

  /// All but the last letter.
  @inlinable package func droppingLastLetter() -> Key {
    part(upTo: lastIndex { $0.startsScalar } ?? 0)
  }

  /// Appends the UTF-8 encoding of a scalar.
  @inlinable @inline(__always)
  package mutating func append(letter: UInt32) {
    if letter < 0x80 {
      append(UInt8(truncatingIfNeeded: letter))
    } else if let scalar = Unicode.Scalar(letter) {
      UTF8.encode(scalar) { append($0) }
    }
  }
}
