extension SearchIndex {
  /// Upserts a record soon, from code that cannot wait, such as a save hook.
  ///
  /// Enqueued changes keep their order among themselves and come before any later write. Several
  /// for one id become one. If writing them fails they are kept, and the next write or ``flush()``
  /// tries again and throws the error.
  ///
  /// - Throws: Only if the record cannot be encoded or is beyond a limit.
  public nonisolated func enqueueUpsert(_ record: Record) throws {
    enqueue(.upsert(try coder.draft(of: record)))
  }

  /// Removes a record soon, in order with ``enqueueUpsert(_:)``.
  public nonisolated func enqueueDelete(id: Record.ID) throws {
    enqueue(.delete(id: try RecordCoder<Record>.key(for: id)))
  }

  /// Returns once everything that was enqueued before the call is committed.
  public func flush() async throws {
    // Holding the turn shows that no earlier flush is still writing.
    try await writeTurn.enter()
    let isDone = queue.isEmpty
    writeTurn.leave()
    guard !isDone else { return }
    try await takeTurn()
    writeTurn.leave()
  }

  private nonisolated func enqueue(_ change: Change) {
    guard queue.append(change) else { return }
    Task { try? await flush() }
  }
}
