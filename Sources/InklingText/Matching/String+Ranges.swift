extension String {
  /// Turns ranges of UTF-8 offsets into ranges of whole characters: in order, and with those that
  /// overlap merged. It reads only the characters in and just before them.
  package func characterRanges(covering offsets: [Range<Int>]) -> [Range<String.Index>] {
    var ranges: [Range<String.Index>] = []
    var cursor = startIndex
    var offset = 0
    for wanted in offsets.sorted(by: { $0.lowerBound < $1.lowerBound }) where !wanted.isEmpty {
      var start = wanted.lowerBound < offset ? ranges.popLast()?.lowerBound : nil
      if wanted.lowerBound > offset + 1, wanted.lowerBound < utf8.count {
        // A step from within a character goes to the end of that character.
        let within = utf8.index(cursor, offsetBy: wanted.lowerBound - offset)
        cursor = index(before: index(after: within))
        offset = utf8.distance(from: startIndex, to: cursor)
      }
      while offset < wanted.upperBound, cursor < endIndex {
        let next = index(after: cursor)
        offset += utf8.distance(from: cursor, to: next)
        if start == nil, offset > wanted.lowerBound { start = cursor }
        cursor = next
      }
      if let start { ranges.append(start..<cursor) }
    }
    return ranges
  }

  /// The whole characters that hold some UTF-8 offsets, unless there are none.
  package func characterRange(covering offsets: Range<Int>) -> Range<String.Index>? {
    let offsets = offsets.clamped(to: 0..<utf8.count)
    guard !offsets.isEmpty else { return nil }
    // A step from within a character goes to the end of that character.
    func end(ofCharacterAt offset: Int) -> Index {
      index(after: utf8.index(startIndex, offsetBy: offset))
    }
    let start =
      offsets.lowerBound == 0 ? startIndex : index(before: end(ofCharacterAt: offsets.lowerBound))
    return start..<end(ofCharacterAt: offsets.upperBound - 1)
  }

  /// The text at some UTF-8 offsets.
  package func part(atOffsets offsets: Range<Int>) -> String {
    String(decoding: utf8.dropFirst(offsets.lowerBound).prefix(offsets.count), as: UTF8.self)
  }

  /// The string with some ranges of UTF-8 offsets, in order and apart, replaced.
  package func replacing(_ edits: [(offsets: Range<Int>, text: String)]) -> String {
    var bytes = Array(utf8)
    for edit in edits.reversed() {
      bytes.replaceSubrange(edit.offsets.clamped(to: bytes.indices), with: edit.text.utf8)
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension [Range<String.Index>] {
  /// Adds a range to some that are in order and apart, and merges it with those that it overlaps.
  package mutating func insert(merging new: Range<String.Index>) {
    var (merged, place) = (new, count)
    while place > 0, self[place - 1].upperBound > new.lowerBound {
      place -= 1
      guard self[place].overlaps(new) else { continue }
      let old = remove(at: place)
      merged =
        Swift.min(old.lowerBound, merged.lowerBound)..<Swift.max(old.upperBound, merged.upperBound)
    }
    if place == count { append(merged) } else { insert(merged, at: place) }
  }
}
