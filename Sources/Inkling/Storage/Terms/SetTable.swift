import InklingSQLite

/// Says which term a saved set answers for.
struct SetEntry: Sendable {
  let id: Int64
  let term: Term
  /// A prefix's set also serves the shorter prefixes with the same terms, down to this many bytes.
  var shortest: Int
}

/// A set as a search reads it. Its parts are decoded only when they are asked for.
struct SavedSet: Sendable {
  let entry: SetEntry
  /// The ``Postings`` as of the last rewrite, if there has been one.
  fileprivate let bytes: [UInt8]?
  fileprivate let changes: SetChanges

  var byteCount: Int { bytes?.count ?? 0 }

  func records(in part: Postings.Part) throws -> RecordSet {
    changes.applied(to: try stored(part), in: part)
  }

  /// The records as of the last rewrite, which the stored positions are for.
  fileprivate func stored(_ part: Postings.Part) throws -> RecordSet {
    guard var reader = bytes.map({ ByteReader($0) }) else { return RecordSet() }
    for _ in 0..<part.index { try reader.skipSet() }
    return try reader.set()
  }
}

/// The saved answers for broad terms, and the set of all records.
///
/// A set's row holds its pending changes. Its blobs are its ``Postings``, and then a
/// ``PositionList`` for each field that has one.
struct SetTable {
  static let definition: String = """
    CREATE TABLE sets(
      id INTEGER PRIMARY KEY, prefix INTEGER NOT NULL, term BLOB NOT NULL,
      shortest INTEGER NOT NULL, size INTEGER NOT NULL, pending BLOB NOT NULL,
      UNIQUE(prefix, term));
    CREATE TABLE set_parts(part INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
    INSERT INTO sets VALUES (0, 0, x'', 0, 0, x'');
    """

  /// The set that has every record in its first field.
  static let everyRecord: SetEntry = SetEntry(
    id: 0, term: Term(bytes: [], isPrefix: false), shortest: 0)

  private static let blobsPerSet: Int64 = 128

  let connection: Connection
  let fieldCount: Int

  func entries() throws -> [SetEntry] {
    try connection.all("SELECT id, prefix, term, shortest FROM sets WHERE id > 0", read: entry(at:))
  }

  /// The set that answers for a term, if there is one.
  func set(for term: Term) throws -> SavedSet? {
    let sql =
      term.isPrefix
      ? "SELECT id, prefix, term, shortest FROM sets WHERE prefix = 1 AND term >= ?1 ORDER BY term LIMIT 1"
      : "SELECT id, prefix, term, shortest FROM sets WHERE prefix = 0 AND term = ?1"
    guard let entry = try connection.first(sql, .key(term.bytes), read: entry(at:)),
      entry.term.bytes.starts(with: term.bytes), entry.shortest <= term.bytes.count
    else { return nil }
    return try set(entry)
  }

  func set(_ entry: SetEntry) throws -> SavedSet { try set(entry, pending: row(entry).pending) }

  func postings(of set: SavedSet) throws -> Postings {
    try Postings(fieldCount: fieldCount, part: set.records)
  }

  /// Where a set's term stands in a field, for each of the set's records there.
  func positions(of set: SavedSet, field: Int) throws -> PositionList {
    let stored = PositionList(bytes: try blob(1 + field, of: set.entry) ?? [])
    guard !set.changes.isEmpty else { return stored }
    return set.changes.applied(to: stored, field: field, records: try set.stored(.field(field)))
  }

  /// Saves a new set, with the positions of the fields that have them.
  func add(
    _ term: Term, shortest: Int, postings: Postings,
    positions: (_ field: Int) throws -> PositionList
  )
    throws -> SetEntry
  {
    let id = try connection.integer("SELECT max(id) FROM sets") &+ 1
    let entry = SetEntry(id: id, term: term, shortest: shortest)
    try connection.run(
      "INSERT INTO sets VALUES (?1, ?2, ?3, ?4, 0, x'')", .integer(id),
      .integer(term.isPrefix ? 1 : 0), .key(term.bytes), .number(shortest))
    try write(entry, postings: postings, positions: positions)
    return entry
  }

  func setShortest(of entry: SetEntry) throws {
    try connection.run(
      "UPDATE sets SET shortest = ?2 WHERE id = ?1", .integer(entry.id), .number(entry.shortest))
  }

  /// Appends entries of ``SetChanges``, and folds them all in once they have grown.
  func append(_ changes: [UInt8], to entry: SetEntry) throws {
    let (size, earlier) = try row(entry)
    let pending = earlier + changes
    guard pending.count > max(Tuning.leastPendingBytes, size / Tuning.commitsBetweenFolds) else {
      let sql = "UPDATE sets SET pending = ?2 WHERE id = ?1"
      return try connection.run(sql, .integer(entry.id), .blob(pending))
    }
    let set = try set(entry, pending: pending)
    try write(entry, postings: postings(of: set)) { try positions(of: set, field: $0) }
  }

  /// Removes the sets whose terms no record has any more, and returns whether there were any.
  func removeEmptySets() throws -> Bool {
    let empty = try entries().filter { entry in
      let set = try set(entry)
      return try (0..<fieldCount).allSatisfy { try set.records(in: .field($0)).isEmpty }
    }
    for entry in empty {
      try connection.run("DELETE FROM sets WHERE id = ?1", .integer(entry.id))
      try connection.run(
        "DELETE FROM set_parts WHERE part BETWEEN ?1 AND ?2", key(0, of: entry),
        key(fieldCount, of: entry))
    }
    return !empty.isEmpty
  }

  func removeAll() throws {
    try connection.execute(
      "DELETE FROM set_parts; DELETE FROM sets WHERE id > 0; UPDATE sets SET size = 0, pending = x''"
    )
  }

  private func set(_ entry: SetEntry, pending: [UInt8]) throws -> SavedSet {
    SavedSet(
      entry: entry, bytes: try blob(0, of: entry), changes: try SetChanges(decoding: pending))
  }

  private func write(
    _ entry: SetEntry, postings: Postings, positions: (_ field: Int) throws -> PositionList
  ) throws {
    var size = 0
    for number in 0...fieldCount where number == 0 || entry.term.savesPositions(inField: number - 1)
    {
      let bytes = try number == 0 ? postings.encoded : positions(number - 1).bytes
      if bytes.isEmpty {
        try connection.run("DELETE FROM set_parts WHERE part = ?1", key(number, of: entry))
      } else {
        try connection.run(
          "REPLACE INTO set_parts VALUES (?1, ?2)", key(number, of: entry), .blob(bytes))
      }
      size += bytes.count
    }
    try connection.run(
      "UPDATE sets SET size = ?2, pending = x'' WHERE id = ?1", .integer(entry.id), .number(size))
  }

  private func row(_ entry: SetEntry) throws -> (size: Int, pending: [UInt8]) {
    let row = try connection.first(
      "SELECT size, pending FROM sets WHERE id = ?1", .integer(entry.id)
    ) {
      (Int(clamping: $0.integer(0)), $0.bytes(1))
    }
    guard let row else { throw SearchError.damaged("a set is missing") }
    return row
  }

  private func blob(_ number: Int, of entry: SetEntry) throws -> [UInt8]? {
    try connection.first("SELECT bytes FROM set_parts WHERE part = ?1", key(number, of: entry)) {
      $0.bytes(0)
    }
  }

  private func key(_ number: Int, of entry: SetEntry) -> SQLValue {
    .integer(entry.id &* Self.blobsPerSet &+ Int64(number))
  }

  private func entry(at row: Statement) -> SetEntry {
    SetEntry(
      id: row.integer(0), term: Term(bytes: row.key(2), isPrefix: row.integer(1) == 1),
      shortest: Int(clamping: row.integer(3)))
  }
}
