import InklingSQLite

/// The tables of an index. `docs/file-format.md` describes them.
enum FileFormat {
  /// "Inkl" in ASCII.
  static let applicationID: Int64 = 0x496E_6B6C
  static let version: Int64 = 1
  /// What must be set before the first write to a new database.
  static func settings(pageSize: Int64 = 8192) -> String {
    "PRAGMA page_size = \(pageSize); PRAGMA auto_vacuum = INCREMENTAL"
  }

  /// What a database turns out to be.
  enum Kind {
    case empty
    case index
  }

  /// Tells an index from an empty database, and refuses anything else. It only reads.
  static func inspect(_ connection: Connection, path: String) throws -> Kind {
    func number(_ sql: String) throws -> Int64 { try connection.first(sql) { $0.integer(0) } ?? 0 }
    let (application, stored) = (
      try number("PRAGMA application_id"), try number("PRAGMA user_version")
    )
    guard application == applicationID else {
      guard application == 0, stored == 0, try number("SELECT count(*) FROM sqlite_master") == 0
      else { throw SearchError.notAnIndex(path) }
      return .empty
    }
    guard stored <= version else { throw SearchError.newerFormat(path, version: stored) }
    return .index
  }

  /// Creates the tables, inside the caller's transaction.
  static func create(_ manifest: Manifest, on connection: Connection) throws {
    try connection.execute(
      """
      PRAGMA application_id = \(applicationID);
      PRAGMA user_version = \(version);
      CREATE TABLE state(generation INTEGER NOT NULL, records INTEGER NOT NULL, manifest TEXT);
      CREATE TABLE records(
        serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, rank INTEGER NOT NULL,
        fields BLOB NOT NULL, payload TEXT);
      CREATE TABLE markers(name TEXT PRIMARY KEY, value BLOB NOT NULL);
      CREATE TABLE recents(position INTEGER PRIMARY KEY, text TEXT NOT NULL);
      CREATE TABLE facets(rank INTEGER PRIMARY KEY, facets BLOB NOT NULL);
      CREATE TABLE lexicon(first BLOB NOT NULL, digest INTEGER NOT NULL, words BLOB NOT NULL);
      CREATE UNIQUE INDEX lexicon_order ON lexicon(first, digest);
      CREATE VIRTUAL TABLE terms USING fts5(
        \(termColumns(textFieldCount: manifest.fields.count(where: \.isText))),
        content = '', tokenize = '\(TermTokenizer.name)');
      """)
    try Segments(connection: connection).configure()
    try connection.run("INSERT INTO state VALUES (0, 0, ?1)", .utf8(manifest.encoded()))
  }

  /// The full-text table has a column for each text field and one more for the facets. They are
  /// numbered, so a field's name never becomes SQL.
  static func termColumns(textFieldCount: Int) -> String {
    (0...textFieldCount).map { "c\($0)" }.joined(separator: ", ")
  }
}
