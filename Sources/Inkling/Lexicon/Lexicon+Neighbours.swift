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
    let letter = key.firstLetters(1)
    let blocks = try cache.blocks(forLetter: letter, generation: generation) {
      try self.blocks(startingWith: letter)
    }
    let letters = key.letters
    let automaton = TypoAutomaton(typed: letters)
    var found: [Neighbour] = []
    try withUnsafeTemporaryAllocation(of: Step.self, capacity: maximumKeyLength + 1) { path in
      path.initialize(repeating: Step(state: automaton.start, end: 0, best: edits + 1))
      for block in blocks {
        try Task.checkCancellation()
        var depth = 0
        block.walk { word, _, shared in
          while path[depth].end > shared { depth &-= 1 }
          while path[depth].end < word.count {
            var step = path[depth]
            let letter = word.letter(at: &step.end)
            guard depth > 0 ? depth < maximumKeyLength : letter == letters.first else {
              return step.end
            }
            step.state = automaton.advance(step.state, by: letter)
            guard automaton.canCome(within: edits, from: step.state) else { return step.end }
            if includingPrefixes, automaton.distance(at: step.state) < step.best {
              step.best = automaton.distance(at: step.state)
              found.append(
                Neighbour(pattern: Pattern(Key(word[..<step.end]), .prefix), edits: step.best))
            }
            depth &+= 1
            path[depth] = step
          }
          let distance = automaton.distance(at: path[depth].state)
          if distance <= edits {
            found.append(Neighbour(pattern: Pattern(Key(word), .whole), edits: distance))
          }
          return nil
        }
      }
    }
    // A prefix is found again in each block that it runs into.
    return includingPrefixes ? found.uniqued() : found
  }

  /// One letter of the word that the walk is at.
  private struct Step {
    var state: TypoAutomaton.State
    /// The offset after the letter.
    var end: Int
    /// The fewest edits of any prefix up to here.
    var best: Int
  }
}

extension LexiconBlock.Word {
  /// Decodes the letter at `offset` and moves past it. Damaged bytes give some letter or other.
  @inline(__always)
  fileprivate func letter(at offset: inout Int) -> UInt32 {
    let lead = self[offset]
    offset &+= 1
    guard lead >= 0x80 else { return UInt32(lead) }
    var letter = UInt32(lead & (0x7F >> (~lead).leadingZeroBitCount))
    while offset < count, !self[offset].startsScalar {
      letter = letter &<< 6 | UInt32(self[offset] & 0x3F)
      offset &+= 1
    }
    return letter
  }
}
