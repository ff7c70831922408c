import InklingSQLite

/// Decides when the segments of the full-text table are merged.
///
/// Every commit adds a segment and every term is looked up in all of them, so their number is
/// what a search's speed depends on most.
struct Segments {
  let connection: Connection

  private static let pagesPerStep: Int64 = 2048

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
    if changed >= total / 16 {
      while try mergeSome(-Self.pagesPerStep) {}
      while try connection.integer("PRAGMA freelist_count") > Self.pagesPerStep {
        try connection.run("PRAGMA incremental_vacuum(\(Self.pagesPerStep))")
      }
    } else {
      try command("merge", 256 + 8 * Int64(changed))
    }
  }

  /// Merges up to a number of pages, and returns whether there was anything to do. A negative
  /// number works towards a single segment.
  private func mergeSome(_ pages: Int64) throws -> Bool {
    let before = try changeCount()
    try command("merge", pages)
    return try changeCount() - before >= 2
  }

  private func changeCount() throws -> Int64 {
    try connection.integer("SELECT total_changes()")
  }

  private func command(_ name: String, _ value: Int64) throws {
    try connection.run(
      "INSERT INTO terms(terms, rank) VALUES (?1, ?2)", .text(name), .integer(value))
  }
}
