extension SearchIndex {
  /// Upserts a record soon, from code that cannot wait, such as a save hook.
  ///
  /// Enqueued changes keep their order, among themselves and with other writes. Several for one id
  /// become one. If writing them fails they are kept, and the next write or ``flush()`` tries again
  /// and throws the error.
  ///
  /// - Throws: Only if the record cannot be encoded or is beyond a limit.
  /// - Complexity: Linear in the size of the record. It does not touch the file.
  public nonisolated func enqueueUpsert(_ record: Record) throws {
    let draft = try coder.draft(of: record)
    store.writes.enqueue(.upsert(draft), id: draft.id)
  }

  /// Removes a record soon, in order with ``enqueueUpsert(_:)``.
  ///
  /// - Throws: Only if the id cannot be encoded.
  /// - Complexity: O(1). It does not touch the file.
  public nonisolated func enqueueDelete(id: Record.ID) throws {
    let key = try RecordCoder<Record>.key(for: id)
    store.writes.enqueue(.delete(id: key), id: key)
  }

  /// Returns once everything that was enqueued before the call is committed.
  ///
  /// - Throws: What any write does. The changes are then kept.
  /// - Complexity: That of the enqueued changes, after any writes that are ahead of them.
  public nonisolated(nonsending) func flush() async throws { try await store.writes.flush() }
}
