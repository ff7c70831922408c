import InklingSQLite

/// Up to SQLite 3.51.2, a checkpoint can lose a commit that another connection makes at the same
/// instant. So a second connection holds the write lock during every checkpoint. SQLite's own
/// `TRUNCATE` mode is no cure, because it carries on without that lock if it cannot get it.
extension Database {
  private static let bytesBeforeCheckpoint: Int = 8 << 20
  private static let bytesBeforeEmptying: Int = 64 << 20

  /// Moves the write-ahead log into the file if it has grown, without waiting for anyone. A commit
  /// stands whether or not this works, and the next one tries again.
  func checkpointIfNeeded() {
    let bytes = connection.logPageCount * pageSize
    if bytes >= Self.bytesBeforeEmptying {
      _ = try? emptyLog()
    } else if bytes >= Self.bytesBeforeCheckpoint {
      _ = try? checkpoint()
    }
  }

  /// Moves the log into the file and cuts it short. Returns false if someone is still reading it.
  func emptyLog() throws -> Bool {
    guard context.path != nil else { return true }
    guard try checkpoint() else { return false }
    // The first commit after a whole checkpoint starts the log over, and cuts it to this limit.
    let limit = try connection.integer("PRAGMA journal_size_limit")
    try connection.execute("PRAGMA journal_size_limit = 0")
    defer { try? connection.execute("PRAGMA journal_size_limit = \(limit)") }
    try connection.withoutWaiting {
      try connection.write {
        try connection.execute("PRAGMA user_version = \(connection.integer("PRAGMA user_version"))")
      }
    }
    return connection.logPageCount == 1
  }

  /// Returns whether all of the log is now in the file.
  private func checkpoint() throws -> Bool {
    guard let path = context.path else { return true }
    let gate = try Connection(path: path, access: .readWrite, lockTimeout: .zero)
    try gate.beginWriting()
    defer { gate.rollBack() }
    let isWhole = try connection.first("PRAGMA wal_checkpoint(PASSIVE)") {
      $0.integer(0) == 0 && $0.integer(1) == $0.integer(2)
    }
    return isWhole == true
  }
}
