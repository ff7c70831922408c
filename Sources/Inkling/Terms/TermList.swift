import InklingSQLite
import InklingText

/// The terms of one column, in the form that ``TermTokenizer`` reads.
struct TermList {
  private var storage: [UInt8] = []
  private var count: Int = 0
  /// The lone ASCII signs that are in the list. Their positions do not matter, so once is enough.
  private var signs: (low: UInt64, high: UInt64) = (0, 0)

  /// The list so far, which then starts over.
  mutating func take() -> [UInt8] {
    defer { (count, signs) = (0, (0, 0)) }
    return Array(storage[..<count])
  }

  /// Appends a term whose key is a range of `key`, or all of it.
  mutating func append(
    _ role: UInt8, _ key: Key, _ range: Range<Int>? = nil, isAtNextPosition: Bool = false
  ) {
    let range = range ?? key.indices
    if storage.count < count + range.count + 2 {
      storage += repeatElement(0, count: storage.count + range.count + 256)
    }
    storage.withUnsafeMutableBufferPointer { [count] bytes in
      bytes[count] = isAtNextPosition ? TermTokenizer.nextPosition : TermTokenizer.samePosition
      bytes[count + 1] = role
      for offset in range { bytes[count &+ 2 &+ offset &- range.lowerBound] = key[offset] }
    }
    count += range.count + 2
  }

  /// Appends the first few proper prefixes of a key that are at least `shortest` bytes long.
  mutating func appendPrefixes(_ role: UInt8, of key: Key, shortest: Int = 1) {
    var (end, letters) = (1, 0)
    while end < key.count, letters < Term.longestPrefix {
      if key[end].startsScalar {
        if end >= shortest { append(role, key, 0..<end) }
        letters += 1
      }
      end += 1
    }
  }

  /// Appends the pieces by which a key is found from the inside. The start of a word is left to
  /// its prefixes, and punctuation is found from a single sign up.
  mutating func appendPieces(_ role: UInt8, of key: Key, isWord: Bool) {
    if key.count == 1, !isWord { return isNew(sign: key[0]) ? append(role, key) : () }
    guard !isWord || key.count > Term.gramLength else { return }
    for start in key.indices.dropFirst(isWord ? 1 : 0) where key[start].startsScalar {
      var (end, letters) = (start, 0)
      while end < key.count, letters < Term.gramLength {
        repeat { end += 1 } while end < key.count && !key[end].startsScalar
        letters += 1
        if letters == Term.gramLength || !isWord { append(role, key, start..<end) }
      }
      if end < key.count { append(role, key, start..<key.count) }
    }
  }

  private mutating func isNew(sign: UInt8) -> Bool {
    let (before, bit) = (signs, UInt64(1) &<< UInt64(sign))
    if sign < 64 { signs.low |= bit } else { signs.high |= bit }
    return signs != before
  }
}
