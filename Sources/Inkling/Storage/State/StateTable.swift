import InklingSQLite

/// The totals of an index, and the versions by which caches know what is still true.
///
/// A version is a random number, so that no cache can take a restored backup for a state that it
/// has seen.
struct IndexState {
  /// Changes with every write that changes a record or merges segments.
  var generation: Int64
  var recordCount: Int
  /// The number of positions in the texts of all records.
  var totalLength: Int64
  /// The positions that have been removed and may still take room in the full-text table.
  var removedLength: Int64
  var lastSerial: Int64
  /// Changes when a set is added.
  var setsVersion: Int64
  /// Changes when a dictionary is added.
  var dictionariesVersion: Int64
  /// Changes when a choice is added or removed.
  var choicesVersion: Int64
  /// Changes when the manifest does.
  let manifestVersion: Int64

  /// Changes with every write that can change an answer.
  var revision: Int64 { generation ^ choicesVersion }

  static func newVersion() -> Int64 { .random(in: .min ... .max) }
}

/// The one row that every read starts with.
struct StateTable {
  static let definition: String = """
    CREATE TABLE state(
      generation INTEGER, records INTEGER, length INTEGER, removed INTEGER, serial INTEGER,
      sets INTEGER, dictionaries INTEGER, choices INTEGER, manifest TEXT, checksum INTEGER,
      removal INTEGER);
    """

  let connection: Connection

  func create(_ manifest: Manifest) throws {
    try connection.run(
      "INSERT INTO state VALUES (random(), 0, 0, 0, 0, random(), random(), random(), '', 0, NULL)")
    try write(manifest)
  }

  func read() throws -> IndexState {
    let sql = """
      SELECT generation, records, length, removed, serial, sets, dictionaries, choices, checksum
      FROM state
      """
    let row = try connection.first(sql) { row in
      // Limited so that no sum of damaged totals can overflow.
      let total = { (column: Int32) in min(max(row.integer(column), 0), 1 << 60) }
      return IndexState(
        generation: row.integer(0), recordCount: Int(min(total(1), Int64(SearchLimits.records))),
        totalLength: total(2), removedLength: total(3), lastSerial: total(4),
        setsVersion: row.integer(5), dictionariesVersion: row.integer(6),
        choicesVersion: row.integer(7), manifestVersion: row.integer(8))
    }
    guard let row else { throw SearchError.damaged("its state is missing") }
    return row
  }

  /// The manifest alone, which every format keeps in the same place.
  func manifest() throws -> Manifest {
    try Manifest(decoding: connection.first("SELECT manifest FROM state") { $0.bytes(0) } ?? [])
  }

  /// Whether the manifest is as it was written.
  func isManifestSound() throws -> Bool {
    let sql = "SELECT manifest, checksum FROM state"
    return try connection.first(sql) { Digest($0.bytes(0)).value == $0.integer(1) } == true
  }

  /// The generation, which every format keeps in the same place.
  func generation() throws -> Int64 { try connection.integer("SELECT generation FROM state") }

  /// The number of records, which every format keeps in the same place.
  func recordCount() throws -> Int {
    Int(clamping: try connection.integer("SELECT records FROM state"))
  }

  /// The version of the last removal that may have left text in the file, if there is one.
  func lastRemoval() throws -> Int64? {
    try connection.first("SELECT removal FROM state WHERE removal NOT NULL") { $0.integer(0) }
  }

  func noteRemoval() throws { try connection.run("UPDATE state SET removal = random()") }

  /// Notes that the file has been purged, unless there has been a later removal.
  func notePurge(after removal: Int64) throws {
    try connection.run("UPDATE state SET removal = NULL WHERE removal = ?1", .integer(removal))
  }

  func write(_ state: IndexState) throws {
    try connection.run(
      """
      UPDATE state SET generation = ?1, records = ?2, length = ?3, removed = ?4, serial = ?5,
        sets = ?6, dictionaries = ?7, choices = ?8
      """, .integer(state.generation), .number(state.recordCount), .integer(state.totalLength),
      .integer(state.removedLength), .integer(state.lastSerial), .integer(state.setsVersion),
      .integer(state.dictionariesVersion), .integer(state.choicesVersion))
  }

  func write(_ manifest: Manifest) throws {
    let bytes = try manifest.encoded()
    let sql = "UPDATE state SET manifest = ?1, checksum = ?2, generation = random()"
    try connection.run(sql, .utf8(bytes), .integer(Digest(bytes).value))
  }
}
