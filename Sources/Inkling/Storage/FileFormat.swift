import InklingSQLite

/// The tables of an index, taken together. `docs/file-format.md` describes them.
enum FileFormat {
  /// "Inkl" in ASCII.
  static let applicationID: Int64 = 0x496E_6B6C
  static let version: Int64 = 3

  /// What a database turns out to be.
  enum Kind: Equatable {
    case empty
    case index(version: Int64)
  }

  /// What must be set before the first write to a new database. A commit rewrites a page of each
  /// set and column that it touches, so pages are small.
  static func settings(pageSize: Int64 = 4096) -> String {
    "PRAGMA page_size = \(pageSize); PRAGMA auto_vacuum = INCREMENTAL"
  }

  /// Tells an index from an empty database, and refuses anything else. It only reads.
  static func inspect(_ connection: Connection, path: String) throws -> Kind {
    let application = try connection.integer("PRAGMA application_id")
    let stored = try connection.integer("PRAGMA user_version")
    guard application == applicationID else {
      guard application == 0, stored == 0,
        try connection.integer("SELECT count(*) FROM sqlite_master") == 0
      else { throw SearchError.notAnIndex(path) }
      return .empty
    }
    guard stored <= version else {
      throw SearchError.newerFormat(path, version: stored, newestKnown: version)
    }
    return .index(version: stored)
  }

  /// Creates the tables, inside the caller's transaction.
  static func create(_ manifest: Manifest, on connection: Connection) throws {
    let definitions = [
      "PRAGMA application_id = \(applicationID); PRAGMA user_version = \(version);",
      StateTable.definition, RecordTable.definition, DictionaryTable.definition,
      MarkerTable.definition, RecentTable.definition, Lexicon.definition, SetTable.definition,
      ColumnTable.definition, LabelTable.definition, LandmarkTable.definition,
      ChoiceTable.definition, AlphabetTable.definition, SpellingTable.definition,
      TermTable.definition(fieldCount: manifest.fields.count(where: \.isText)),
    ]
    try connection.execute(definitions.joined(separator: "\n"))
    try SegmentMerger(connection: connection).configure()
    try StateTable(connection: connection).create(manifest)
  }

  static func byteCount(of connection: Connection) throws -> Int {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return Int(clamping: try connection.integer(sql))
  }

  /// Writes all that a connection sees to a new file.
  static func copy(_ connection: Connection, to path: String) throws {
    try connection.run("VACUUM INTO ?1", .text(path))
  }

  /// Writes every page of the file anew from the rows that it holds, through the temporary folder.
  static func rewrite(_ connection: Connection) throws {
    let store = try connection.integer("PRAGMA temp_store")
    try connection.execute("PRAGMA temp_store = FILE")
    defer { try? connection.execute("PRAGMA temp_store = \(store)") }
    try connection.cancellable(.anywhere) { try connection.execute("VACUUM") }
  }

  /// Gives up to some free pages back to the system, once they are a good share of the file.
  static func shrink(_ connection: Connection, byUpTo most: Int64) throws {
    let free = try connection.integer("PRAGMA freelist_count")
    guard free > 64, try free > connection.integer("PRAGMA page_count") / 32 else { return }
    // In steps, so that a cancellation can come between them.
    for _ in 0...min(free, most) / 64 { try connection.run("PRAGMA incremental_vacuum(64)") }
  }

  /// What SQLite finds wrong with the file's own structure.
  static func problems(in connection: Connection, atMost count: Int) throws -> [String] {
    // SQLite 3.44 checks a full-text table by writing to it, and reports a refusal as a fault.
    try connection.all("PRAGMA integrity_check(\(count))") { $0.text(0) }
      .filter { $0 != "ok" && !$0.hasSuffix("attempt to write a readonly database") }
  }
}
