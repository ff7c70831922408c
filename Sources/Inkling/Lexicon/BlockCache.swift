/// The blocks of the lexicon that the readers of one index have loaded.
///
/// A block is known by the digest of its bytes, so no write in any process can make one stale.
final class BlockCache: Sendable {
  private struct State {
    var blocks: [Int64: LexiconBlock] = [:]
    var size: Int = 0
  }

  private static let capacity: Int = 16 << 20

  private let state: Locked<State> = Locked(State())

  func block(digest: Int64, load: () throws -> [UInt8]) throws -> LexiconBlock {
    if let block = state.withLock({ $0.blocks[digest] }) { return block }
    let bytes = try load()
    guard Digest(bytes).value == digest else { throw SearchError.malformedData }
    let block = try LexiconBlock(bytes: bytes)
    state.withLock { state in
      if state.size > Self.capacity { state = State() }
      state.blocks[digest] = block
      state.size += bytes.count
    }
    return block
  }

  func removeAll() { state.withLock { $0 = State() } }
}
