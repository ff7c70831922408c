import InklingText

/// The blocks of the lexicon that the readers of one index have loaded.
///
/// A block is known by the digest of its bytes, so no write in any process can make one stale.
final class BlockCache: Sendable {
  private struct State {
    var blocks: [Int64: LexiconBlock] = [:]
    /// The blocks for each first letter, in the generation that last asked for them.
    var letters: [Key: (generation: Int64, blocks: [LexiconBlock])] = [:]
    /// The blocks that one generation has been found to have, in order.
    var inOrder: [LexiconBlock] = []
    var generation: Int64 = 0
    var size: Int = 0
  }

  private let state: Locked<State> = Locked(State())

  func block(digest: Int64, load: () throws -> [UInt8]) throws -> LexiconBlock {
    if let block = state.withLock({ $0.blocks[digest] }) { return block }
    let bytes = try load()
    guard Digest(bytes).value == digest else { throw SearchError.malformedData }
    let block = try LexiconBlock(bytes: bytes)
    state.withLock { state in
      if state.size > Tuning.lexiconCacheBytes { state = State() }
      state.blocks[digest] = block
      state.size += block.size
    }
    return block
  }

  /// The block that spans a key, if it is known. Otherwise it is the one that `find` gives.
  func block(spanning key: Key, generation: Int64, or find: () throws -> LexiconBlock?) rethrows
    -> LexiconBlock?
  {
    let known = state.withLock { state -> LexiconBlock? in
      guard state.generation == generation else { return nil }
      let index = state.inOrder.partitioningIndex { $0.lastWord >= key }
      return index < state.inOrder.count ? state.inOrder[index] : nil
    }
    if let known, known.spans(key) { return known }
    guard let block = try find() else { return nil }
    state.withLock { state in
      if state.generation != generation { (state.inOrder, state.generation) = ([], generation) }
      let index = state.inOrder.partitioningIndex { $0.lastWord >= block.lastWord }
      if state.inOrder.dropFirst(index).first?.lastWord != block.lastWord {
        state.inOrder.insert(block, at: index)
      }
    }
    return block
  }

  func blocks(
    forLetter letter: Key, generation: Int64, load: () throws -> [LexiconBlock]
  ) rethrows -> [LexiconBlock] {
    let known = state.withLock { $0.letters[letter] }
    if let known, known.generation == generation { return known.blocks }
    let blocks = try load()
    state.withLock { $0.letters[letter] = (generation, blocks) }
    return blocks
  }

  func removeAll() { state.withLock { $0 = State() } }
}
