/// An asynchronous sequence that fetches its elements in batches, so that it takes one hop to an
/// actor for many elements.
struct Batches<Element: Sendable>: AsyncSequence, Sendable {
  struct AsyncIterator: AsyncIteratorProtocol {
    let nextBatch: @Sendable () async throws -> [Element]
    var batch: ArraySlice<Element> = []

    mutating func next() async throws -> Element? {
      if batch.isEmpty { batch = try await nextBatch()[...] }
      return batch.popFirst()
    }
  }

  /// Gives the next batch, and an empty one at the end.
  let next: @Sendable () async throws -> [Element]

  func makeAsyncIterator() -> AsyncIterator { AsyncIterator(nextBatch: next) }
}
