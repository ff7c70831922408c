import InklingSQLite

extension Database {
  private static let pagesBeforeCheckpoint: Int = 2_000
  private static let pagesBeforeTruncation: Int = 16_000

  /// Moves the write-ahead log into the file if it has grown. A commit stands whether or not this
  /// works, and the next one tries again.
  func checkpointIfNeeded() {
    let pages = connection.logPageCount
    guard pages >= Self.pagesBeforeCheckpoint else { return }
    _ = try? checkpoint(emptyingLog: pages >= Self.pagesBeforeTruncation)
  }

  /// Returns false if a reader or writer kept the log from being emptied.
  ///
  /// Up to SQLite 3.51.2 a checkpoint can lose a commit that another connection makes at the same
  /// instant, so a second connection holds the write lock meanwhile. Emptying the log takes that
  /// lock by itself.
  @discardableResult
  func checkpoint(emptyingLog: Bool) throws -> Bool {
    guard let path = site.path else { return true }
    let gate = try Connection(path: path, access: .readWrite, lockTimeout: site.lockTimeout)
    try gate.beginWriting()
    try connection.run("PRAGMA wal_checkpoint(PASSIVE)")
    gate.rollBack()
    guard emptyingLog else { return true }
    return try connection.first("PRAGMA wal_checkpoint(TRUNCATE)") { $0.integer(0) } == 0
  }
}
