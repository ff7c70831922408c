import InklingSQLite

/// Decides when the segments of the full-text table are merged.
///
/// Every commit adds a segment and every term is looked up in all of them. Segments of like size
/// are merged as soon as there are two, which keeps their number near the logarithm of the number of
/// writes. Removed terms take room until they are merged with the oldest segment.
struct SegmentMerger {
  let connection: Connection

  /// The bytes in a page of a segment. Two fit in a page of the file.
  private static let pageSize: Int64 = 2_020
  private static let pagesPerStep: Int64 = 1_024
  /// In older versions of SQLite each full merge adds levels that never go away, and a table with
  /// over 2,000 is taken for a damaged one.
  private static let mostLevelsForFullMerge: Int = 1_000

  /// FTS5 takes two segments to be of like size if they have been through as many merges. One that
  /// is this many levels up is not met by those of later commits until there have been a million.
  private static let levelOfFullMerge: Int = 20

  func configure() throws {
    try command("automerge", 0)
    try command("usermerge", 2)
    try command("crisismerge", 1024)
    try buffer(upTo: 4 << 20)
    try command("pgsz", Self.pageSize)
  }

  /// Sets the bytes of terms that FTS5 gathers in memory before it writes them out as a segment.
  func buffer(upTo bytes: Int64) throws { try command("hashsize", bytes) }

  /// The pages that a write of some terms may merge. It is enough to keep up with such writes.
  static func effort(forWriting bytes: Int) -> Int64 { 128 + 4 * Int64(bytes) / pageSize }

  /// Merges up to some pages, or with `nil` all that there are. A full merge works towards a single
  /// segment, and later calls carry it on.
  func merge(upTo pages: Int64?, startingFullMerge: Bool) throws {
    try flush()
    let isFull = try startingFullMerge && canMergeFully()
    if isFull { try climb() }
    var sign: Int64 = isFull ? -1 : 1
    var left = pages ?? .max
    while left > 0, try mergeSome(sign * min(left, Self.pagesPerStep)) {
      (left, sign) = (left - Self.pagesPerStep, 1)
    }
  }

  func canMergeFully() throws -> Bool {
    try SegmentStructure(on: connection).levelCount < Self.mostLevelsForFullMerge
  }

  /// Merges everything into one new segment, which has no trace of the terms that were removed.
  func mergeAll() throws {
    // FTS5 would leave a lone segment as it is.
    try addEmptySegment()
    try merge(upTo: nil, startingFullMerge: true)
  }

  /// A savepoint makes FTS5 write out the terms that it still holds in memory.
  private func flush() throws { try connection.execute("SAVEPOINT flush; RELEASE flush") }

  /// Moves all segments to a high level. Otherwise the second commit after a full merge would begin
  /// to rewrite the whole table.
  ///
  /// FTS5 has no command for it, but starts each full merge on a new level. Each of these merges is
  /// stopped after one page.
  private func climb() throws {
    for _ in 0..<Self.levelOfFullMerge {
      guard try SegmentStructure(on: connection).highestLevelInUse < Self.levelOfFullMerge else {
        return
      }
      try addEmptySegment()
      try command("merge", -1)
    }
  }

  /// A row that comes and goes gives FTS5 something new to merge.
  private func addEmptySegment() throws {
    let term = SQLValue.utf8([TermTokenizer.nextPosition, Term.Role.gap.rawValue])
    for command: SQLValue in [.null, .text("delete")] {
      try connection.run("INSERT INTO terms(terms, rowid, c0) VALUES (?1, -1, ?2)", command, term)
    }
    try flush()
  }

  /// Returns whether there was anything to do.
  private func mergeSome(_ pages: Int64) throws -> Bool {
    let before = try connection.integer("SELECT total_changes()")
    try command("merge", pages)
    return try connection.integer("SELECT total_changes()") - before >= 2
  }

  private func command(_ name: String, _ value: Int64) throws {
    try connection.run(
      "INSERT INTO terms(terms, rank) VALUES (?1, ?2)", .text(name), .integer(value))
  }
}
