import InklingText

extension Lexicon {
  /// A word, or the start of some words, that is a few edits from a typed one.
  struct Neighbour: Hashable, Sendable {
    let pattern: Pattern
    let edits: Int
  }

  /// The most edits to a whole word, and to the start of one. Those are never more.
  struct Reach: Hashable, Sendable {
    let whole: Int
    let prefix: Int
  }

  /// What is near a typed word.
  struct Neighbourhood: Sendable {
    let key: Key
    let edits: Int
    /// The whole words, and the starts of words that do not begin with the key itself.
    fileprivate(set) var neighbours: [Neighbour] = []
    /// The blocks in which some word starts within the edits. A longer key has neighbours in no others.
    fileprivate var blocks: [LexiconBlock] = []
  }

  /// What has the same first letter as `key` and is within reach of it. `earlier` saves work if
  /// it is the neighbourhood of a start of `key`.
  ///
  /// It walks the words as a tree, and leaves a branch as soon as it is too far from `key`.
  func neighbourhood(
    of key: Key, within reach: Reach, after earlier: Neighbourhood? = nil
  ) throws -> Neighbourhood {
    let (letter, edits) = (key.firstLetters(1), reach.whole)
    let blocks =
      try earlier.flatMap { $0.edits >= edits && key.starts(with: $0.key) ? $0.blocks : nil }
      ?? cache.blocks(forLetter: letter, generation: generation) {
        try self.blocks(startingWith: letter)
      }
    var result = Neighbourhood(key: key, edits: edits)
    try withUnsafeTemporaryAllocation(of: Walk.Step.self, capacity: maximumKeyLength + 1) { path in
      let walk = Walk(key: key, reach: reach, path: path)
      for block in blocks {
        try Task.checkCancellation()
        if walk.search(block, into: &result.neighbours) { result.blocks.append(block) }
      }
    }
    // A prefix is found again in each block that it runs into.
    result.neighbours = result.neighbours.uniqued()
    return result
  }
}

private struct Walk {
  /// One letter of the word that the walk is at.
  struct Step {
    var state: TypoAutomaton.State
    /// Where in the typed word the next letter must be, unless it may be any.
    var openPlaces: UInt64?
    /// The offset after the letter.
    var end: Int = 0
    /// The fewest edits of any prefix up to here.
    var best: Int
  }

  private let automaton: TypoAutomaton
  private let firstLetter: UInt32?
  private let reach: Lexicon.Reach
  private let path: UnsafeMutableBufferPointer<Step>

  init(key: Key, reach: Lexicon.Reach, path: UnsafeMutableBufferPointer<Step>) {
    let letters = key.letters
    (automaton, firstLetter) = (TypoAutomaton(typed: letters), letters.first)
    (self.reach, self.path) = (reach, path)
    path.initializeElement(at: 0, to: Step(state: automaton.start, best: reach.whole + 1))
  }

  /// Returns whether any word of the block starts within the edits of a whole word.
  func search(_ block: LexiconBlock, into found: inout [Lexicon.Neighbour]) -> Bool {
    var (depth, isNear) = (0, false)
    let edits = reach.whole
    block.walk { word, _, shared in
      while path[depth].end > shared { depth &-= 1 }
      var end = path[depth].end
      while end < word.count {
        let letter = word.letter(at: &end)
        let open = path[depth].openPlaces
        let isOpen = open == nil || (open ?? 0) & automaton.places(of: letter) != 0
        guard isOpen, depth > 0 ? depth < maximumKeyLength : letter == firstLetter else {
          return end
        }
        let state = automaton.advance(path[depth].state, by: letter)
        let (distance, best) = (automaton.distance(at: state), path[depth].best)
        if distance <= edits { isNear = true }
        if distance <= reach.prefix, min(distance, best) > 0 {
          found.append(.init(pattern: Pattern(Key(word[..<end]), .prefix), edits: distance))
        }
        depth &+= 1
        path.initializeElement(
          at: depth,
          to: Step(
            state: state, openPlaces: automaton.openPlaces(at: state, within: edits), end: end,
            best: min(distance, best)))
      }
      let distance = automaton.distance(at: path[depth].state)
      if distance <= edits, distance > 0 {
        found.append(.init(pattern: Pattern(Key(word), .whole), edits: distance))
      }
      return nil
    }
    return isNear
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
