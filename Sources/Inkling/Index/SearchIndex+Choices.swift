extension SearchIndex {
  /// Notes that the user chose a record from the hits for a text.
  ///
  /// The record then comes first for that text and for any prefix of it. For other texts, it comes
  /// before equally good matches. Frequent and recent choices count most.
  ///
  /// A choice never makes a record match, and never lifts a corrected match over one that needs no
  /// correction. Choices do not affect a blank text, or an order by a field.
  ///
  /// The text is stored in the index until the record or its choices are removed. Once there are
  /// more than ``SearchLimits/choices``, the weakest choice is forgotten.
  ///
  /// - Returns: Whether the index has a record with that id.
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
