import Foundation

/// A full-text index of records, in a file or in memory.
///
/// ```swift
/// let library = SearchIndex<Book>(at: .searchIndex(named: "books"))
/// try await library.upsert(books)
/// let page = try await library.search("wizzard earths") { $0.year >= 1970 }
/// ```
///
/// Creating one does no work: the first use opens the file, and creates or rebuilds it if need be.
/// Writes take turns, and each is all or nothing. Searches on a file never wait for them. SQLite
/// runs on queues of its own, and cancelling a task stops its call there.
///
/// Any read can throw what ``open()`` does, `CancellationError`, ``SearchError/Code/damaged``,
/// ``SearchError/Code/deviceLocked`` or ``SearchError/Code/storage``. Any write can also throw
/// ``SearchError/Code/readOnly``, ``SearchError/Code/busy`` or ``SearchError/Code/diskFull``, and
/// a call that takes an id throws ``SearchError/Code/unencodableRecord`` if that does not encode.
///
/// Each write is one commit, which waits for the disk, so write many records in one call. Now and
/// then a commit also tidies a part of the index, and takes longer than the cost that is stated.
public actor SearchIndex<Record: Identifiable & SendableMetatype>
where Record.ID: Codable & Sendable {
  let coder: RecordCoder<Record>
  nonisolated let store: Store

  /// Creates an index in a file, with the fields that `schema` names.
  public init(
    at url: URL, schema: SearchSchema<Record>, options: SearchIndexOptions = SearchIndexOptions()
  ) {
    self.init(url: url, schema: schema, options: options)
  }

  /// Creates an index that lives in memory, with the fields that `schema` names.
  public static func inMemory(
    schema: SearchSchema<Record>, options: SearchIndexOptions = SearchIndexOptions()
  ) -> SearchIndex {
    SearchIndex(url: nil, schema: schema, options: options)
  }

  /// An index whose every call throws an error.
  static func failing(with error: SearchError) -> SearchIndex {
    SearchIndex(coder: RecordCoder(schema: []), store: Store(inMemoryWith: .failure(error)))
  }

  private init(coder: RecordCoder<Record>, store: Store) {
    self.coder = coder
    self.store = store
  }

  private init(url: URL?, schema: SearchSchema<Record>?, options: SearchIndexOptions) {
    let coder = RecordCoder(schema: schema ?? [])
    let redraft: @Sendable (Draft) -> Draft? = {
      try? coder.draft(of: RecordCoder.recordWithAnyID(from: $0))
    }
    self.coder = coder
    store = Store(
      url: url, options: options,
      fields: Result { try schema?.resolved() }.mapError(SearchError.init(wrapping:)),
      redraft: coder.schema.fields.contains { $0.source != nil } ? redraft : nil)
  }
}

extension SearchIndex where Record: Searchable {
  /// Creates an index in a file, with the record type's own schema.
  public init(at url: URL, options: SearchIndexOptions = SearchIndexOptions()) {
    self.init(url: url, schema: Record.schema, options: options)
  }

  /// Creates an index that lives in memory, with the record type's own schema.
  public static func inMemory(options: SearchIndexOptions = SearchIndexOptions()) -> SearchIndex {
    inMemory(schema: Record.schema, options: options)
  }
}

extension SearchIndex where Record == SearchDocument {
  /// Opens an existing index with the schema that it has, whatever type of record wrote it.
  public init(at url: URL, options: SearchIndexOptions = SearchIndexOptions()) {
    self.init(url: url, schema: nil, options: options)
  }
}
