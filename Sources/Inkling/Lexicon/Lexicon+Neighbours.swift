import InklingText

extension Lexicon {
  /// A word, or the start of some words, that is a few edits from a typed one.
  struct Neighbour: Hashable, Sendable {
    let pattern: Pattern
    let edits: Int
  }

  /// The words with the same first letter as `key` that are within `edits` of it. With
  /// `includingPrefixes`, also the shortest starts of words that are, for each number of edits.
  ///
  /// It walks the words as a tree, and leaves a branch as soon as it is too far from `key`.
  func neighbours(of key: Key, within edits: Int, includingPrefixes: Bool) throws -> [Neighbour] {
    var walk = NeighbourWalk(key: key, edits: edits, includesPrefixes: includingPrefixes)
    for block in try blocks(startingWith: key.firstLetters(1)) {
      try Task.checkCancellation()
      block.walk { word, _, shared in walk.visit(word, shared: shared) }
    }
    return walk.found.uniqued()
  }
}

private struct NeighbourWalk {
  var found: [Lexicon.Neighbour] = []

  private let firstLetter: UInt32?
  private let edits: Int
  private let includesPrefixes: Bool
  private var table: EditTable
  /// For each letter in the table: where it ends, and the fewest edits of any prefix up to it.
  private var path: [(end: Int, best: Int)] = []

  init(key: Key, edits: Int, includesPrefixes: Bool) {
    let letters = key.letters
    firstLetter = letters.first
    table = EditTable(typed: letters)
    self.edits = edits
    self.includesPrefixes = includesPrefixes
  }

  /// Returns the length of a prefix of `word` that leads nowhere, if it has one.
  mutating func visit(_ word: Key, shared: Int) -> Int? {
    while let last = path.last, last.end > shared {
      path.removeLast()
      table.pop()
    }
    var (end, best) = path.last ?? (0, edits + 1)
    while end < word.count {
      let letter = word.letter(at: &end)
      guard path.isEmpty ? letter == firstLetter : path.count < maximumKeyLength else { return end }
      let least = table.push(letter)
      if includesPrefixes, table.distance < best {
        best = table.distance
        found.append(Lexicon.Neighbour(pattern: Pattern(Key(word[..<end]), .prefix), edits: best))
      }
      path.append((end, best))
      if least > edits { return end }
    }
    if table.distance <= edits {
      found.append(Lexicon.Neighbour(pattern: Pattern(word, .whole), edits: table.distance))
    }
    return nil
  }
}

extension Key {
  /// Decodes the letter at `offset` and moves past it. Damaged bytes give some letter or other.
  @inline(__always)
  fileprivate func letter(at offset: inout Int) -> UInt32 {
    let lead = self[offset]
    offset += 1
    guard lead >= 0x80 else { return UInt32(lead) }
    var letter = UInt32(lead & (0x7F >> (~lead).leadingZeroBitCount))
    while offset < count, !self[offset].startsScalar {
      letter = letter &<< 6 | UInt32(self[offset] & 0x3F)
      offset += 1
    }
    return letter & 0x1F_FFFF
  }
}
