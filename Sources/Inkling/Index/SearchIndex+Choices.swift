extension SearchIndex {
  /// Notes that the user chose a record from the hits for a text.
  ///
  /// The record then comes first for that text and for its beginnings, and before equally good
  /// matches for other texts. Frequent and recent choices count most. A choice never makes a record
  /// match, and never lifts a corrected match over one that needs no correction. The order of a
  /// field, and that of a blank text, take no notice.
  ///
  /// The text is stored in the index until the record or its choices are removed, or until it is
  /// the weakest of ``SearchLimits/choices``.
  ///
  /// - Returns: Whether there is such a record.
  /// - Throws: What any write does, and ``SearchError/Code/limitExceeded`` for too long a text.
  /// - Complexity: One small commit, which indexes nothing.
  @discardableResult
  public nonisolated(nonsending) func recordChoice(id: Record.ID, for text: String) async throws
    -> Bool
  {
    guard text.utf8.count <= SearchLimits.queryBytes else { throw SearchError.queryTooLong }
    let key = try RecordCoder<Record>.key(for: id)
    var exists = false
    _ = try await store.writes.write {
      try $0.records.contains(id: key)
    } changes: {
      exists = $0
      return [.addChoice(id: key, text: text)]
    }
    return exists
  }

  /// Forgets that a record was chosen, for every text.
  ///
  /// - Throws: What any write does.
  /// - Complexity: One small commit.
  public nonisolated(nonsending) func removeChoices(id: Record.ID) async throws {
    _ = try await store.writes.write([.removeChoices(id: RecordCoder<Record>.key(for: id))])
  }

  /// Forgets every choice.
  ///
  /// - Throws: What any write does.
  /// - Complexity: One small commit.
  public nonisolated(nonsending) func removeAllChoices() async throws {
    _ = try await store.writes.write([.removeChoices(id: nil)])
  }
}
