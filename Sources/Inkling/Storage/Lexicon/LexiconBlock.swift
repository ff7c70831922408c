import InklingText

/// A run of words in order, each stored as what it adds to the one before.
///
/// The bytes are: the number of words less one; for each word the length that it shares with the
/// previous word; for each the length of the rest, less one; those rests; and two counts for each.
/// The lengths come first so that a search can skip words without touching their letters.
final class LexiconBlock: Sendable {
  /// So many of the longest words still have offsets of 16 bits.
  static let capacity: Int = 248

  /// A word on loan during a walk.
  typealias Word = UnsafeBufferPointer<UInt8>

  static let longestWord: Int = 512

  private let bytes: [UInt8]
  /// Where the rest of each word begins, and then where the counts do.
  private let starts: [UInt16]
  /// For each word, the next that shares no more with the word before it than this one does. The
  /// words between the two all have this word's first added byte.
  private let siblings: [UInt8]
  let firstWord: Key
  let lastWord: Key

  var size: Int { bytes.count + starts.count * 2 + siblings.count }

  /// Checks every length, so that reading the block later cannot go out of bounds.
  init(bytes: [UInt8]) throws {
    let count = Int(bytes.first ?? 0) + 1
    guard count <= Self.capacity, bytes.count > 2 * count else { throw SearchError.malformedData }
    var starts: [UInt16] = []
    starts.reserveCapacity(count + 1)
    var (end, length) = (1 + 2 * count, 0)
    for index in 0..<count {
      let (shared, added) = (Int(bytes[1 + index]), Int(bytes[1 + count + index]) + 1)
      guard shared <= length else { throw SearchError.malformedData }
      starts.append(UInt16(truncatingIfNeeded: end))
      length = shared + added
      end += added
    }
    guard end < bytes.count, end <= UInt16.max else { throw SearchError.malformedData }
    starts.append(UInt16(truncatingIfNeeded: end))
    // Each letter of the last word was added by the last word that does not share it.
    var lastWord = Key(repeating: 0, count: length)
    for index in (0..<count).reversed() where Int(bytes[1 + index]) < length {
      let shared = Int(bytes[1 + index])
      for offset in shared..<length {
        lastWord[offset] = bytes[Int(starts[index]) + offset - shared]
      }
      length = shared
    }
    (self.bytes, self.starts, self.lastWord) = (bytes, starts, lastWord)
    firstWord = Key(bytes[Int(starts[0])..<Int(starts[1])])
    siblings = Self.siblings(sharing: bytes[1...count])
  }

  private static func siblings(sharing shared: ArraySlice<UInt8>) -> [UInt8] {
    var siblings = [UInt8](repeating: 0, count: shared.count)
    for index in siblings.indices.reversed() {
      var next = index + 1
      while next < siblings.count, shared[1 + next] > shared[1 + index] {
        next = Int(siblings[next])
      }
      siblings[index] = UInt8(next)
    }
    return siblings
  }

  /// Encodes from one to ``capacity`` entries that are in order.
  static func encode(_ entries: ArraySlice<LexiconEntry>) -> [UInt8] {
    var (shared, added, letters, counts) = ([UInt8](), [UInt8](), [UInt8](), [UInt8]())
    var previous = Key()
    for entry in entries {
      let length = min(previous.sharedCount(with: entry.key), entry.key.count - 1)
      shared.append(UInt8(truncatingIfNeeded: length))
      added.append(UInt8(truncatingIfNeeded: entry.key.count - length - 1))
      letters.append(key: entry.key.part(from: length))
      counts.append(counts: entry.counts)
      previous = entry.key
    }
    return [UInt8(truncatingIfNeeded: entries.count - 1)] + shared + added + letters + counts
  }

  /// Visits the words in order. `visit` is told how many bytes each shares with the last one that
  /// it saw, and answers with the length of a prefix whose other words it does not want to see.
  ///
  /// `admits` is asked first, with that number and the byte that follows. If it refuses, no word
  /// that begins so is spelled out.
  @inline(__always)
  func walk(
    where admits: (_ shared: Int, _ next: UInt8) -> Bool = { _, _ in true },
    _ visit: (_ word: Word, _ index: Int, _ shared: Int) -> Int?
  ) {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.longestWord + 16) { word in
      bytes.withUnsafeBufferPointer { bytes in
        starts.withUnsafeBufferPointer { starts in
          siblings.withUnsafeBufferPointer { siblings in
            var index = 0
            while index < siblings.count {
              let (shared, start) = (Int(bytes[1 &+ index]), Int(starts[index]))
              guard admits(shared, bytes[start]) else {
                index = Int(siblings[index])
                continue
              }
              let added = Int(starts[index &+ 1]) &- start
              Self.copy(added, from: bytes, at: start, to: word, at: shared)
              let length = shared &+ added
              let unwanted = visit(Word(start: word.baseAddress, count: length), index, shared)
              index =
                unwanted.map { Self.index(after: index, sharingLessThan: $0, in: bytes) }
                ?? index &+ 1
            }
          }
        }
      }
    }
  }

  /// It may write 16 bytes where fewer are asked for, since that takes no loop.
  @inline(__always)
  private static func copy(
    _ count: Int, from bytes: UnsafeBufferPointer<UInt8>, at start: Int,
    to word: UnsafeMutableBufferPointer<UInt8>, at offset: Int
  ) {
    guard count <= 16, start &+ 16 <= bytes.count else {
      for index in 0..<count { word[offset &+ index] = bytes[start &+ index] }
      return
    }
    let run = UnsafeRawBufferPointer(bytes).loadUnaligned(
      fromByteOffset: start, as: SIMD16<UInt8>.self)
    UnsafeMutableRawBufferPointer(word).storeBytes(
      of: run, toByteOffset: offset, as: SIMD16<UInt8>.self)
  }

  /// Whether `key` is known to fall within the block, so that no other block has to be asked.
  func spans(_ key: Key) -> Bool { firstWord <= key && key <= lastWord }

  /// The first word that begins with `prefix`, and its index.
  ///
  /// It spells no other word out. One that shares more with the word before than `prefix` does is
  /// still too low, and one that shares less is already too high.
  func firstWord(startingWith prefix: Key) -> (word: Key, index: Int)? {
    let found: (rest: Range<Int>, index: Int)? = prefix.withBytes { prefix in
      bytes.withUnsafeBufferPointer { bytes in
        starts.withUnsafeBufferPointer { starts in
          var (index, agreed) = (0, 0)
          while index < starts.count &- 1, Int(bytes[1 &+ index]) == agreed {
            var offset = Int(starts[index])
            let end = Int(starts[index &+ 1])
            while offset < end, agreed < prefix.count, bytes[offset] == prefix[agreed] {
              (offset, agreed) = (offset &+ 1, agreed &+ 1)
            }
            guard agreed < prefix.count else { return (offset..<end, index) }
            guard offset == end || bytes[offset] < prefix[agreed] else { return nil }
            index = Self.index(after: index, sharingLessThan: agreed &+ 1, in: bytes)
          }
          return nil
        }
      }
    }
    guard let (rest, index) = found else { return nil }
    var word = prefix
    for offset in rest { word.append(bytes[offset]) }
    return (word, index)
  }

  /// What all the block's words that begin with `prefix` have in common: the one word, or their
  /// longest common prefix. It is `prefix` itself if the next block may have more of them.
  func completion(of prefix: Key) -> Pattern? {
    guard let (word, first) = firstWord(startingWith: prefix) else { return nil }
    let others = first + 1..<end(ofWordsFrom: first, startingWith: prefix)
    guard others.upperBound < wordCount, word.count < maximumKeyLength else {
      return Pattern(prefix, .prefix)
    }
    guard var length = others.lazy.map({ [bytes] in Int(bytes[1 + $0]) }).min() else {
      return Pattern(word, .whole)
    }
    while length > prefix.count, length < word.count, !word[length].startsScalar { length -= 1 }
    return Pattern(word.part(upTo: min(length, word.count)), .prefix)
  }

  func nextBytes(after prefix: Key) -> NextBytes {
    guard let (word, first) = firstWord(startingWith: prefix) else { return .none }
    let end = end(ofWordsFrom: first, startingWith: prefix)
    guard end < wordCount else { return .any }
    var next = NextBytes.none
    if word.count > prefix.count { next.insert(word[prefix.count]) }
    for index in first + 1..<end where Int(bytes[1 + index]) == prefix.count {
      next.insert(bytes[Int(starts[index])])
    }
    return next
  }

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

  private var wordCount: Int { starts.count - 1 }

  private func indices(startingWith prefix: Key) -> Range<Int> {
    firstWord(startingWith: prefix).map { $1..<end(ofWordsFrom: $1, startingWith: prefix) } ?? 0..<0
  }

  private func end(ofWordsFrom first: Int, startingWith prefix: Key) -> Int {
    bytes.withUnsafeBufferPointer {
      Self.index(after: first, sharingLessThan: prefix.count, in: $0)
    }
  }

  /// The next word that shares fewer than `length` bytes with the one before it.
  @inline(__always)
  private static func index(
    after start: Int, sharingLessThan length: Int, in bytes: UnsafeBufferPointer<UInt8>
  ) -> Int {
    var index = start &+ 1
    let count = Int(bytes[0]) &+ 1
    guard let limit = UInt8(exactly: length) else { return index }
    // Eight lengths at a time. The subtraction borrows into the high bit of the first that is less.
    while limit <= 128, index < count, index &+ 9 <= bytes.count {
      let lengths = UnsafeRawBufferPointer(bytes).loadUnaligned(
        fromByteOffset: 1 &+ index, as: UInt64.self
      ).littleEndian
      let less =
        (lengths &- UInt64(limit) &* 0x0101_0101_0101_0101) & ~lengths & 0x8080_8080_8080_8080
      guard less == 0 else { return min(count, index &+ less.trailingZeroBitCount &>> 3) }
      index = min(count, index &+ 8)
    }
    while index < count, bytes[1 &+ index] >= limit { index &+= 1 }
    return index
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
  fileprivate mutating func append(counts: LexiconEntry.Counts) {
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
