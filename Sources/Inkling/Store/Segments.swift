import InklingSQLite

/// Decides when the segments of the full-text table are merged.
///
/// Every commit adds a segment and every term is looked up in all of them, so their number is
/// what a search's speed depends on most. Segments of like size are merged as soon as there are
/// two, which keeps it near the logarithm of the number of writes.
struct Segments {
  let connection: Connection

  private static let pagesPerStep: Int64 = 2048
  private static let fewestChangesForFullMerge: Int = 1_000
  /// In older versions of SQLite each full merge adds levels that never go away, and a table with
  /// over 2,000 is taken for a damaged one.
  private static let mostLevelsForFullMerge: UInt8 = 48

  func configure() throws {
    try command("automerge", 0)
    try command("usermerge", 2)
    try command("crisismerge", 1024)
    try command("hashsize", 8 << 20)
    try command("pgsz", 1000)
  }

  /// Merges after a write, with an effort in proportion to the size of the write.
  func merge(afterChanging changed: Int, of total: Int) throws {
    // A savepoint makes FTS5 write out the terms that it still holds in memory.
    try connection.execute("SAVEPOINT flush; RELEASE flush")
    guard changed >= max(total / 16, Self.fewestChangesForFullMerge) else {
      return try command("merge", 256 + 8 * Int64(changed))
    }
    let pages = try hasFewLevels() ? -Self.pagesPerStep : Self.pagesPerStep
    while try mergeSome(pages) {}
    // Merging leaves free pages behind, and giving them back shrinks the file.
    for _ in 0...(try connection.integer("PRAGMA freelist_count") / Self.pagesPerStep) {
      try connection.run("PRAGMA incremental_vacuum(\(Self.pagesPerStep))")
    }
  }

  /// Merges up to a number of pages, and returns whether there was anything to do. A negative
  /// number works towards a single segment.
  private func mergeSome(_ pages: Int64) throws -> Bool {
    let before = try connection.integer("SELECT total_changes()")
    try command("merge", pages)
    return try connection.integer("SELECT total_changes()") - before >= 2
  }

  /// FTS5's structure record holds a cookie of four bytes and then the number of levels.
  private func hasFewLevels() throws -> Bool {
    let sql = "SELECT substr(block, 5, 1) FROM terms_data WHERE id = 10"
    let levels = try connection.first(sql) { $0.bytes(0) }?.first
    return levels ?? 0 < Self.mostLevelsForFullMerge
  }

  private func command(_ name: String, _ value: Int64) throws {
    try connection.run(
      "INSERT INTO terms(terms, rank) VALUES (?1, ?2)", .text(name), .integer(value))
  }
}
