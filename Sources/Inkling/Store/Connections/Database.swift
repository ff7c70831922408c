import InklingSQLite

/// A connection to an index.
final class Database {
  let context: IndexContext
  let connection: Connection
  /// How other connections can read the same index. They cannot if it is in memory or temporary.
  var sharedAccess: Connection.Access?
  var isWritable: Bool = true
  /// The bytes in a page, once the connection is prepared for writing.
  var pageSize: Int = 0
  /// Whether this connection has committed a write.
  var hasWritten: Bool = false
  /// Set if no lock keeps the index from changing under this connection.
  var watch: FileWatch?
  /// Set if the file is a converted copy.
  var lease: FileLease?
  /// The last use of the connection, before it closes.
  var beforeClosing: ((Database) -> Void)?
  /// The write in progress, which may last for many turns on the connection's ``Lane``.
  var batch: WriteBatch?
  /// The records, if the index is in memory and stores none.
  var borrowed: BorrowedRecords?

  /// `configure` runs before anything reads the file. In newer versions of SQLite, even registering
  /// the tokenizer does.
  init(
    _ context: IndexContext, path: String, access: Connection.Access,
    configure: (Connection) -> Void = { _ in }
  ) throws {
    self.context = context
    connection = try Connection(path: path, access: access, lockTimeout: context.lockTimeout)
    configure(connection)
    try connection.extendFullTextSearch()
  }

  deinit { beforeClosing?(self) }

  /// Sets the connection up for searching.
  func prepareForReading() throws {
    // A mapped file that a locked device has shut ends the process, where a read only fails.
    // So does one that a writer cuts short.
    let mayBeShut =
      try context.options.fileProtection == .complete
      || context.path.map(IndexFile.init)?.mayBeShut == true
    let isMapped = !mayBeShut && (watch == nil || lease != nil)
    let mappedBytes = isMapped ? context.tuning.mappedBytes : 0
    try connection.execute(
      "PRAGMA cache_size = -\(context.tuning.pageCacheBytes >> 10); PRAGMA mmap_size = \(mappedBytes)"
    )
  }

  /// Tells an index from an empty database, and refuses anything else.
  func inspect() throws -> FileFormat.Kind {
    try FileFormat.inspect(connection, path: context.name)
  }

  /// Runs `body` against one state of the index. Cancelling the task stops it inside SQLite.
  func read<Result>(_ body: (Snapshot) throws -> Result) throws -> Result {
    try watching { try connection.read { try body(snapshot()) } }
  }

  /// Runs `body`, and throws ``FileWatch/Changed`` in place of its outcome if that may be torn.
  func watching<Value>(_ body: () throws -> Value) throws -> Value {
    guard let watch else { return try body() }
    try watch.check()
    let result = Result(catching: body)
    try watch.check()
    return try result.get()
  }

  /// The state that the open transaction sees. The layout is always the file's own, so a search
  /// stays right when another process rebuilds the index.
  func snapshot(cache: SharedCache? = nil) throws -> Snapshot {
    let (table, cache) = (StateTable(connection: connection), cache ?? context.cache)
    let state = try table.read()
    let layout = try cache.value(for: .layout, version: state.manifestVersion) { _ in
      try Layout(table.manifest(), unicode: context.unicode)
    }
    return try Snapshot(
      on: connection, layout: layout, state: state, cache: cache, options: context.options,
      borrowing: borrowed)
  }

  /// What the open transaction sees of a file of any format.
  func contents() throws -> Contents {
    let table = StateTable(connection: connection)
    let manifest = try table.manifest()
    let records: any RecordSource =
      try inspect() == .index(version: 1)
      ? Format1Records(connection: connection, manifest: manifest)
      : RecordTable(
        connection: connection, layout: Layout(manifest, unicode: context.unicode),
        dictionaries: DictionaryTable(connection: connection).read())
    return Contents(manifest: manifest, recordCount: try table.recordCount(), records: records)
  }
}

/// What a rebuild needs to know of a file.
struct Contents {
  let manifest: Manifest
  let recordCount: Int
  let records: any RecordSource
}
