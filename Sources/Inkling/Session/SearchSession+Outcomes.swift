extension SearchSession {
  /// The answers of a session. The sequence ends only when the task that reads it is cancelled.
  public struct Outcomes: AsyncSequence, Sendable {
    /// Waits for one answer after another.
    public struct AsyncIterator: AsyncIteratorProtocol {
      let session: SearchSession

      /// The next answer, taken on the caller's actor so that no update there can overtake it.
      public nonisolated(nonsending) mutating func next() async -> Outcome? {
        await session.mailbox.next()
      }

      /// The next answer, taken on `actor`.
      public mutating func next(isolation actor: isolated (any Actor)?) async -> Outcome? {
        await session.mailbox.next()
      }
    }

    let session: SearchSession

    /// Creates an iterator.
    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(session: session) }
  }
}
