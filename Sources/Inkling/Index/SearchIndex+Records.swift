import Foundation

extension SearchIndex {
  /// The number of records.
  ///
  /// - Throws: What any read does.
  /// - Complexity: O(1).
  public func count() async throws -> Int { try await store.pool.read { $0.state.recordCount } }

  /// Whether there is a record with an id.
  ///
  /// - Throws: What any read does.
  /// - Complexity: Logarithmic in the number of records.
  public func contains(id: Record.ID) async throws -> Bool {
    let key = try RecordCoder<Record>.key(for: id)
    return try await store.pool.read { try $0.records.contains(id: key) }
  }

  /// The marker that a transaction stored under a name.
  ///
  /// - Throws: What any read does.
  /// - Complexity: One look-up.
  public func marker(named name: String) async throws -> Data? {
    try await store.pool.read { try $0.markers.value(named: name) }
  }

  /// Facts about the index, such as its fields and its size.
  ///
  /// - Throws: What any read does.
  /// - Complexity: It decodes a small sample of the records.
  public func info() async throws -> SearchIndexInfo {
    try await store.pool.read {
      try SearchIndexInfo($0, decodingError: DecodingCheck<Record>.failure(inSampleOf: $0))
    }
  }
}

extension SearchIndex where Record: Decodable {
  /// The record with an id, if there is one.
  ///
  /// - Throws: What any read does, and ``SearchError/Code/undecodableRecord``.
  /// - Complexity: One look-up, and then linear in the size of the record.
  public nonisolated(nonsending) func record(id: Record.ID) async throws -> Record? {
    let key = try RecordCoder<Record>.key(for: id)
    let draft = try await store.pool.read { try $0.records.record(withID: key)?.draft() }
    return try draft.map(RecordCoder.record(from:))
  }

  /// Visits every record in one state of the index, from the oldest on. `body` runs on a background
  /// queue, where it may block without holding up the index.
  ///
  /// - Throws: What `body` or any read throws, ``SearchError/Code/undecodableRecord``, and
  ///   ``SearchError/Code/diskFull``.
  /// - Complexity: It copies the compressed records to the temporary folder, and then reads one at a
  ///   time.
  public func forEachRecord(_ body: @Sendable (Record) throws -> Void) async throws {
    let context = store.context
    let spool = try await store.pool.read(.bulk) {
      try RecordSpool(copying: $0.records, isInMemory: context.path == nil)
    }
    try await Lane("export", context: context, qos: .utility).performApart {
      try spool.forEachDraft { try body(RecordCoder.record(from: $0)) }
    }
  }
}
