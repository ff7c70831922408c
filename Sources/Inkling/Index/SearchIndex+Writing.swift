extension SearchIndex {
  /// Adds a record, or replaces the one with its id.
  ///
  /// Like every write, it reads records on the caller's actor, so they need not be `Sendable`.
  ///
  /// - Throws: What any write does, and ``SearchError/Code/unencodableRecord`` or
  ///   ``SearchError/Code/limitExceeded`` for a record that cannot be stored.
  /// - Complexity: Linear in the size of the record, and of the one that it replaces. An unchanged
  ///   record is not written, and changing only facets indexes no text.
  @discardableResult
  public nonisolated(nonsending) func upsert(_ record: Record) async throws -> WriteSummary {
    try await store.writes.write([.upsert(coder.draft(of: record))])
  }

  /// Adds or replaces any number of records in one transaction. Of two with one id, the later wins.
  ///
  /// - Throws: What upserting any one of them would.
  /// - Complexity: Linear in the size of the records, which are read a few at a time.
  @discardableResult
  public nonisolated(nonsending) func upsert(
    _ records: some Sequence<Record>, progress: ProgressHandler? = nil
  ) async throws -> WriteSummary {
    try await write(records, plan: WriteBatch.Plan(progress: progress))
  }

  /// Adds or replaces the records of an asynchronous sequence in one transaction.
  ///
  /// Other writes wait until the sequence ends. The sequence may read the index, and sees it as it
  /// was before this call. If it tries to write to the index, that write throws
  /// ``SearchError/Code/busy``. If the sequence throws, nothing changes.
  ///
  /// - Throws: What the sequence throws, and what upserting any of its records would.
  /// - Complexity: Linear in the size of the records. An index in memory reads them all first.
  @discardableResult
  public nonisolated func upsert<Records: AsyncSequence & Sendable>(
    _ records: Records, progress: ProgressHandler? = nil
  ) async throws -> WriteSummary where Records.Element == Record {
    try await write(records, plan: WriteBatch.Plan(progress: progress))
  }

  /// Makes the index hold exactly `records`: it writes those that changed and removes the rest.
  ///
  /// - Throws: What upserting any of the records would.
  /// - Complexity: Linear in the size of all the records. Only those that changed are indexed.
  @discardableResult
  public nonisolated(nonsending) func synchronize(
    with records: some Sequence<Record>, progress: ProgressHandler? = nil
  ) async throws -> WriteSummary {
    try await write(records, plan: WriteBatch.Plan(progress: progress, removesOthers: true))
  }

  /// Makes the index hold exactly the records of an asynchronous sequence.
  ///
  /// - Throws: What the sequence throws, and what upserting any of its records would.
  /// - Complexity: Linear in the size of all the records. Only those that changed are indexed.
  @discardableResult
  public nonisolated func synchronize<Records: AsyncSequence & Sendable>(
    with records: Records, progress: ProgressHandler? = nil
  ) async throws -> WriteSummary where Records.Element == Record {
    try await write(records, plan: WriteBatch.Plan(progress: progress, removesOthers: true))
  }

  /// Removes the record with an id, if there is one.
  ///
  /// - Throws: What any write does.
  /// - Complexity: Linear in the size of the record, whose text is analysed again.
  @discardableResult
  public nonisolated(nonsending) func delete(id: Record.ID) async throws -> WriteSummary {
    try await delete(ids: [id])
  }

  /// Removes the records with the given ids, in one transaction.
  ///
  /// - Throws: What any write does.
  /// - Complexity: Linear in the size of the records.
  @discardableResult
  public nonisolated(nonsending) func delete(
    ids: some Sequence<Record.ID>
  ) async throws -> WriteSummary {
    try await store.writes.write(ids.map { .delete(id: try RecordCoder<Record>.key(for: $0)) })
  }

  /// Removes every record and every marker.
  ///
  /// - Throws: What any write does.
  /// - Complexity: It frees the pages of the file, and analyses no text.
  @discardableResult
  public nonisolated(nonsending) func removeAll() async throws -> WriteSummary {
    try await store.writes.write([.removeAll])
  }

  /// Makes several changes, all of them or none.
  ///
  /// ```swift
  /// try await library.transaction {
  ///   try $0.upsert(changed)
  ///   try $0.delete(id: withdrawn.id)
  ///   $0.setMarker(historyToken, named: "history")
  /// }
  /// ```
  ///
  /// - Throws: What `body` or any write throws.
  /// - Complexity: That of its changes, with one commit. They are all in memory until then.
  @discardableResult
  public nonisolated(nonsending) func transaction(
    _ body: (inout IndexTransaction<Record>) throws -> Void
  ) async throws -> WriteSummary {
    var transaction = IndexTransaction(coder: coder)
    try body(&transaction)
    return try await store.writes.write(transaction.changes)
  }

  private nonisolated(nonsending) func write(
    _ records: some Sequence<Record>, plan: WriteBatch.Plan
  ) async throws -> WriteSummary {
    var plan = plan
    plan.expectedCount = records.underestimatedCount > 0 ? records.underestimatedCount : nil
    var iterator = records.makeIterator()
    return try await store.writes.write(plan, mayRead: false) { chunk in
      try await onCallersActor {
        while chunk.hasRoom { chunk.add(try iterator.next().map(coder.measuredDraft)) }
      }
    }
  }

  private nonisolated func write<Records: AsyncSequence & Sendable>(
    _ records: Records, plan: WriteBatch.Plan
  ) async throws -> WriteSummary where Records.Element == Record {
    // Only this task uses it, which the compiler cannot see through the closure.
    nonisolated(unsafe) var iterator = records.makeAsyncIterator()
    return try await store.writes.write(plan, mayRead: true) { chunk in
      while chunk.hasRoom { chunk.add(try await iterator.next().map(coder.measuredDraft)) }
    }
  }
}
