import InklingSQLite
import InklingText

/// Where an index lives, and what all of its connections share.
struct Site: Sendable {
  /// The path of the file, or `nil` for an index in memory.
  let path: String?
  let lockTimeout: Duration
  let unicode: any UnicodeBackend
  let lexiconCache: BlockCache = BlockCache()

  var name: String { path ?? "memory" }
}

/// One state of an index, as a transaction sees it.
struct Snapshot {
  let connection: Connection
  let lexicon: Lexicon
  let layout: Layout
  /// Changes with every write that changes a record. It is a random number, so that no cache can
  /// take a restored backup for a state that it has seen.
  let generation: Int64
  let recordCount: Int
}

/// A connection to an index.
final class Database {
  let site: Site
  let connection: Connection
  /// How other connections can read the same index. They cannot if it is in memory or temporary.
  var sharedAccess: Connection.Access?
  var isWritable: Bool = true
  /// The bytes in a page, once the connection is prepared for writing.
  var pageSize: Int = 0
  /// The write in progress, which may last for many turns on the connection's ``Lane``.
  var batch: WriteBatch?

  private var known: (manifest: [UInt8], layout: Layout)?

  /// `configure` runs before anything reads the file. In newer versions of SQLite, even registering
  /// the tokenizer does.
  init(
    _ site: Site, path: String, access: Connection.Access,
    configure: (Connection) -> Void = { _ in }
  ) throws {
    self.site = site
    connection = try Connection(path: path, access: access, lockTimeout: site.lockTimeout)
    configure(connection)
    try TermTokenizer.register(on: connection)
    try PhraseReport.register(on: connection)
  }

  /// Tells an index from an empty database, and refuses anything else.
  func inspect() throws -> FileFormat.Kind { try FileFormat.inspect(connection, path: site.name) }

  /// Runs `body` against one state of the index. Cancelling the task stops it inside SQLite.
  func read<Result>(_ body: (Snapshot) throws -> Result) throws -> Result {
    try connection.read { try body(snapshot()) }
  }

  /// The state that the open transaction sees. The layout is always the file's own, so a search
  /// stays right when another process rebuilds the index.
  func snapshot() throws -> Snapshot {
    let state = try connection.first("SELECT generation, records, manifest FROM state") {
      (generation: $0.integer(0), count: $0.integer(1), manifest: $0.bytes(2))
    }
    guard let state else { throw SearchError.damaged("its state is missing") }
    let layout =
      try known.flatMap { $0.manifest == state.manifest ? $0.layout : nil }
      ?? Layout(Manifest(decoding: state.manifest), unicode: site.unicode)
    known = (state.manifest, layout)
    return Snapshot(
      connection: connection,
      lexicon: Lexicon(
        connection: connection, cache: site.lexiconCache, generation: state.generation),
      layout: layout, generation: state.generation,
      recordCount: Int(min(max(state.count, 0), Int64(SearchLimits.records))))
  }

  /// Replaces the manifest, inside the caller's transaction.
  func store(_ manifest: Manifest) throws {
    let sql = "UPDATE state SET manifest = ?1, generation = random()"
    try connection.run(sql, .utf8(manifest.encoded()))
  }
}
