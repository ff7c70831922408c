import InklingText

extension LexiconBlock {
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

  func indices(startingWith prefix: Key) -> Range<Int> {
    firstWord(startingWith: prefix).map { $1..<end(ofWordsFrom: $1, startingWith: prefix) } ?? 0..<0
  }

  private func end(ofWordsFrom first: Int, startingWith prefix: Key) -> Int {
    bytes.withUnsafeBufferPointer {
      Self.index(after: first, sharingLessThan: prefix.count, in: $0)
    }
  }
}
