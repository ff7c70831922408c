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
    try TypoWalk.with(key, within: reach) { walk in
      for (index, block) in blocks.enumerated() {
        if index % 16 == 0 { try Task.checkCancellation() }
        if walk.search(block, into: &result.neighbours) { result.blocks.append(block) }
      }
    }
    // A prefix is found again in each block that it runs into.
    result.neighbours = result.neighbours.uniqued()
    return result
  }
}
