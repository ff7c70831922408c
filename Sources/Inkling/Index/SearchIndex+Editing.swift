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
      guard var record = try stored.map(RecordCoder<Record>.record(from:)) else { return [] }
      try change(&record)
      let draft = try coder.draft(of: record)
      guard draft.id.streamSafe == key.streamSafe else { throw SearchError.changedID(key) }
      updated = record
      return [.upsert(draft)]
    }
    return updated
  }
}
