import InklingText

/// Finds the words of the lexicon's blocks that have a typed word's first letter, and that are a
/// few edits from it.
struct TypoWalk {
  /// One letter of the word that the walk is at.
  private struct Step {
    var state: TypoAutomaton.State
    /// The places of the typed word whose letters can come next.
    var openPlaces: UInt64
    /// Whether there is an edit to spare, so that any letter can come next.
    var isOpenToAll: Bool
    /// The offset after the letter.
    var end: Int
    /// The fewest edits of any prefix up to here.
    var best: Int

    @inline(__always)
    func admits(places: UInt64) -> Bool { openPlaces & places | (isOpenToAll ? 1 : 0) != 0 }
  }

  private let automaton: TypoAutomaton
  private let reach: Lexicon.Reach
  /// The step before the first letter, and then one for each letter.
  private let path: UnsafeMutableBufferPointer<Step>
  /// For each offset in the word, the number of whole letters before it.
  private let depths: UnsafeMutableBufferPointer<UInt8>

  /// Lends `body` a walk, whose memory is on the stack.
  static func with(_ key: Key, within reach: Lexicon.Reach, _ body: (TypoWalk) throws -> Void)
    rethrows
  {
    let automaton = TypoAutomaton(typed: key.letters)
    try withUnsafeTemporaryAllocation(of: Step.self, capacity: maximumKeyLength + 1) { path in
      try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: LexiconBlock.longestWord + 1) {
        depths in
        depths.initialize(repeating: 0)
        // Only the letter that was typed first may come first.
        path.initializeElement(
          at: 0,
          to: Step(
            state: automaton.start, openPlaces: 1, isOpenToAll: false, end: 0,
            best: reach.whole + 1))
        try body(
          TypoWalk(
            automaton: automaton, reach: reach, path: path,
            depths: depths))
      }
    }
  }

  /// Returns whether any word of the block starts within the edits of a whole word.
  func search(_ block: LexiconBlock, into found: inout [Lexicon.Neighbour]) -> Bool {
    var isNear = false
    block.walk { shared, byte in
      // Most words are ruled out by one byte. A letter of several has to be decoded first.
      byte >= 0x80 || path[Int(depths[shared])].admits(places: automaton.places(of: UInt32(byte)))
    } _: { word, _, shared in
      follow(word, from: Int(depths[shared]), isNear: &isNear, into: &found)
    }
    return isNear
  }

  /// Goes along a word from a letter on. If it has to stop, it returns the length of the prefix that
  /// is too far from the typed word.
  @inline(__always)
  private func follow(
    _ word: LexiconBlock.Word, from start: Int, isNear: inout Bool,
    into found: inout [Lexicon.Neighbour]
  ) -> Int? {
    var (depth, end) = (start, path[start].end)
    while end < word.count {
      let offset = end
      let letter = word.letter(at: &end)
      for inside in offset &+ 1..<end { depths[inside] = UInt8(truncatingIfNeeded: depth) }
      let places = automaton.places(of: letter)
      guard path[depth].admits(places: places), depth &+ 1 < path.count else { return end }
      let state = automaton.advance(path[depth].state, byLetterAt: places)
      var best = path[depth].best
      if automaton.isWithin(reach.whole, at: state) {
        let distance = automaton.distance(at: state)
        (isNear, best) = (true, min(distance, best))
        if distance <= reach.prefix, best > 0 {
          Self.add(word[..<end], .prefix, edits: distance, to: &found)
        }
      }
      let open = automaton.openPlaces(at: state, within: reach.whole)
      depth &+= 1
      depths[end] = UInt8(truncatingIfNeeded: depth)
      path.initializeElement(
        at: depth,
        to: Step(
          state: state, openPlaces: open ?? 0, isOpenToAll: open == nil, end: end, best: best))
    }
    if automaton.isWithin(reach.whole, at: path[depth].state),
      case let distance = automaton.distance(at: path[depth].state), distance > 0
    {
      Self.add(word[...], .whole, edits: distance, to: &found)
    }
    return nil
  }

  /// It is seldom called, and would crowd the loop.
  @inline(never)
  private static func add(
    _ bytes: Slice<LexiconBlock.Word>, _ extent: Pattern.Extent, edits: Int,
    to found: inout [Lexicon.Neighbour]
  ) {
    found.append(Lexicon.Neighbour(pattern: Pattern(Key(bytes), extent), edits: edits))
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
