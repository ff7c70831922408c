import InklingText

extension SearchIndex {
  /// Removes the records that pass a filter, in one transaction.
  ///
  /// ```swift
  /// try await library.delete { $0.year < 1900 }
  /// ```
  ///
  /// - Throws: What any write does, and what a search with the filter would.
  /// - Complexity: One pass over the ids and each facet that is tested, and then that of deleting by id.
  @discardableResult
  public nonisolated(nonsending) func delete(
    where condition: (FilterFields<Record>) -> SearchFilter
  ) async throws -> WriteSummary {
    let filter = filter(condition)
    return try await store.writes.write(
      after: { try $0.confirmedRecords(passing: filter) },
      changes: { [.deleteRecords($0)] })
  }
}

extension SearchIndex where Record: Codable {
  /// Reads a record, changes it and stores it, with no write of any process in between.
  ///
  /// ```swift
  /// try await library.update(id: 7) { $0.loans += 1 }
  /// ```
  ///
  /// `change` runs once, on the caller's actor, while other writes wait.
  ///
  /// - Returns: The changed record, or `nil` if there is none with the id.
  /// - Throws: What `change` or any write throws, and ``SearchError/Code/unencodableRecord`` if the
  ///   id was changed. Nothing is stored then.
  /// - Complexity: That of an upsert. Changing only facets indexes no text.
  @discardableResult
  public nonisolated(nonsending) func update(
    id: Record.ID, _ change: (inout Record) throws -> Void
  ) async throws -> Record? {
    let key = try RecordCoder<Record>.key(for: id)
    var updated: Record?
    _ = try await store.writes.write {
      try $0.records.record(withID: key)?.draft()
    } changes: { stored in
      guard let stored else { return [] }
      let (record, draft) = try changing(stored, by: change)
      updated = record
      return [.upsert(draft)]
    }
    return updated
  }

  /// Changes every record that passes a filter, in one transaction.
  ///
  /// ```swift
  /// try await mail.update { $0.folder == "Inbox" } with: { $0.isRead = true }
  /// ```
  ///
  /// `change` runs once for each, on the caller's actor, while other writes wait.
  ///
  /// - Throws: What ``update(id:_:)`` does, and what a search with the filter would.
  /// - Complexity: Linear in the size of those records, which are all in memory until the commit.
  ///   Changing only facets indexes no text.
  @discardableResult
  public nonisolated(nonsending) func update(
    where condition: (FilterFields<Record>) -> SearchFilter,
    with change: (inout Record) throws -> Void
  ) async throws -> WriteSummary {
    let filter = filter(condition)
    return try await store.writes.write { snapshot in
      try snapshot.confirmedRecords(passing: filter).numbers.map(snapshot.records.record)
    } changes: { stored in
      try stored.map { .upsert(try changing($0.draft(), by: change).draft) }
    }
  }

  private nonisolated func changing(_ stored: Draft, by change: (inout Record) throws -> Void)
    throws
    -> (record: Record, draft: Draft)
  {
    var record = try RecordCoder<Record>.record(from: stored)
    try change(&record)
    let draft = try coder.draft(of: record)
    guard draft.id.streamSafe == stored.id.streamSafe else {
      throw SearchError.changedID(stored.id)
    }
    return (record, draft)
  }
}
