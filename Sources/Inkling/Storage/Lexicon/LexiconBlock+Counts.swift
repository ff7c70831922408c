import InklingText

extension LexiconBlock {
  /// The entries whose words begin with `prefix`.
  func entries(startingWith prefix: Key = []) throws -> [LexiconEntry] {
    let wanted = indices(startingWith: prefix)
    var keys: [Key] = []
    walk { word, index, _ in
      if wanted.contains(index) { keys.append(Key(word)) }
      return index < wanted.upperBound ? nil : 0
    }
    var reader = counts(from: wanted.lowerBound)
    return try keys.map { LexiconEntry(key: $0, counts: try reader.counts()) }
  }

  /// How often a word occurs.
  func counts(of key: Key) throws -> LexiconEntry.Counts {
    guard var reader = counts(at: key) else { return LexiconEntry.Counts() }
    return try reader.counts()
  }

  /// The bytes after some changes that are in order, unless they add or remove a word.
  func recounted(by changes: some Sequence<LexiconEntry>) throws -> [UInt8]? {
    var (result, copied) = ([UInt8](), 0)
    for change in changes {
      guard var reader = counts(at: change.key), copied <= reader.offset else { return nil }
      result += bytes[copied..<reader.offset]
      var counts = try reader.counts()
      counts += change.counts
      guard !counts.isZero else { return nil }
      result.append(counts: counts)
      copied = reader.offset
    }
    return result + bytes[copied...]
  }

  /// How often the words that begin with `prefix` occur in all.
  func occurrences(startingWith prefix: Key) throws -> Int {
    let words = indices(startingWith: prefix)
    var reader = counts(from: words.lowerBound)
    return try words.reduce(0) { sum, _ in try sum + reader.counts().sum }
  }

  private func counts(at key: Key) -> ByteReader? {
    firstWord(startingWith: key).flatMap { $0.count == key.count ? counts(from: $1) : nil }
  }

  private func counts(from index: Int) -> ByteReader {
    var (offset, skipped) = (Int(starts[starts.count - 1]), 0)
    bytes.withUnsafeBytes { bytes in
      // A byte without its high bit ends a count, and the multiplication adds eight such up.
      while skipped &+ 8 <= 2 * index, offset &+ 8 <= bytes.count {
        let ends =
          ~bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self) &>> 7
          & 0x0101_0101_0101_0101
        (offset, skipped) = (offset &+ 8, skipped &+ Int((ends &* 0x0101_0101_0101_0101) &>> 56))
      }
      while skipped < 2 * index, offset < bytes.count {
        skipped &+= bytes[offset] < 0x80 ? 1 : 0
        offset &+= 1
      }
    }
    return ByteReader(bytes, from: offset)
  }
}

extension [UInt8] {
  mutating func append(counts: LexiconEntry.Counts) {
    append(varint: UInt64(UInt32(bitPattern: counts.title)))
    append(varint: UInt64(UInt32(bitPattern: counts.rest)))
  }
}

extension ByteReader {
  fileprivate mutating func counts() throws -> LexiconEntry.Counts {
    LexiconEntry.Counts(
      title: Int32(truncatingIfNeeded: try varint()), rest: Int32(truncatingIfNeeded: try varint()))
  }
}
