import CSQLite

extension Connection {
  /// Runs `body` against one state of the database. Cancelling the task stops it inside SQLite.
  package func read<Result>(_ body: () throws -> Result) throws -> Result {
    try Task.checkCancellation()
    try run("BEGIN")
    defer { rollBack() }
    return try interruptibly(body)
  }

  /// Runs `body` so that cancelling the task stops it inside SQLite.
  package func interruptibly<Result>(_ body: () throws -> Result) throws -> Result {
    interruption.isEnabled = true
    defer { interruption.isEnabled = false }
    let result = try body()
    // FTS5 can swallow an interruption and end a scan early, as if there were no more rows.
    if interruption.takeDidInterrupt() { throw CancellationError() }
    return result
  }

  /// Runs `body` as one transaction: all of it or none.
  package func write<Result>(_ body: () throws -> Result) throws -> Result {
    try beginWriting()
    defer { rollBack() }
    let result = try body()
    try commit()
    return result
  }

  /// Takes the write lock, waiting for another process up to the connection's timeout.
  package func beginWriting() throws { try run("BEGIN IMMEDIATE") }

  package func commit() throws { try run("COMMIT") }

  /// Abandons the open transaction, if there is one.
  package func rollBack() {
    guard sqlite3_get_autocommit(handle) == 0 else { return }
    // If this fails, SQLite has already rolled back or will when the connection closes.
    try? run("ROLLBACK")
  }
}
