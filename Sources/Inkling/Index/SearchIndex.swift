import Foundation
import InklingSQLite

/// A full-text index of records, in a file or in memory.
///
/// ```swift
/// let library = SearchIndex<Book>(at: URL.applicationSupportDirectory.appending(path: "books"))
/// try await library.upsert(books)
/// let page = try await library.search("wizzard earths") { $0.year >= 1970 }
/// ```
///
/// Creating one does no work: the first use opens the file, and creates or rebuilds it if need be.
/// Writes take turns, and each is all or nothing. Searches on a file never wait for them. SQLite
/// runs on queues of its own, and cancelling a task stops its call there.
public actor SearchIndex<Record: Identifiable & SendableMetatype>
where Record.ID: Codable & Sendable {
  let coder: RecordCoder<Record>
  let opener: Opener
  let writer: Lane
  let readers: ReaderPool
  /// How readers connect, while the file is open and watched. Sessions then skip this actor.
  let sessionAccess: Locked<Connection.Access?> = Locked(nil)
  nonisolated let writeTurn: Turnstile = Turnstile()
  nonisolated let queue: ChangeQueue = ChangeQueue()
  let liveWork: LiveWork.Registry = LiveWork.Registry()

  var state: State = .closed
  /// The number of calls to ``close()`` that have not returned.
  var closings: Int = 0
  /// The newest generation that sessions have been told about.
  var announcedGeneration: Int64?
  var poller: Task<Void, Never>?

  /// Creates an index in a file, with the fields that `schema` names.
  public init(at url: URL, schema: SearchSchema<Record>, options: IndexOptions = IndexOptions()) {
    self.init(url: url, schema: schema, options: options)
  }

  /// Creates an index that lives in memory, with the fields that `schema` names.
  public static func inMemory(
    schema: SearchSchema<Record>, options: IndexOptions = IndexOptions()
  ) -> SearchIndex {
    SearchIndex(url: nil, schema: schema, options: options)
  }

  private init(url: URL?, schema: SearchSchema<Record>?, options: IndexOptions) {
    let site = Site(
      path: url.map { $0.isFileURL ? $0.absoluteURL.path : $0.absoluteString },
      lockTimeout: options.lockTimeout, unicode: options.unicode)
    let coder = RecordCoder(schema: schema ?? [])
    let redraft: @Sendable (StoredRecord, Layout) -> Draft? = {
      try? coder.draft(of: RecordCoder.record(from: $0, layout: $1))
    }
    self.coder = coder
    opener = Opener(
      site: site, options: options,
      fields: Result { try schema?.resolved() }.mapError(SearchError.init(wrapping:)),
      redraft: coder.schema.fields.contains { $0.source != nil } ? redraft : nil)
    writer = Lane("writer", site: site, qos: .default)
    readers = ReaderPool(site: site)
  }

  deinit { poller?.cancel() }
}

extension SearchIndex where Record: Searchable {
  /// Creates an index in a file, with the record type's own schema.
  public init(at url: URL, options: IndexOptions = IndexOptions()) {
    self.init(url: url, schema: Record.schema, options: options)
  }

  /// Creates an index that lives in memory, with the record type's own schema.
  public static func inMemory(options: IndexOptions = IndexOptions()) -> SearchIndex {
    inMemory(schema: Record.schema, options: options)
  }
}

extension SearchIndex where Record == Document {
  /// Opens an existing index with the schema that it has, whatever type of record wrote it.
  public init(at url: URL, options: IndexOptions = IndexOptions()) {
    self.init(url: url, schema: nil, options: options)
  }
}
