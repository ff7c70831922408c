import InklingSQLiteShim

extension Connection {
  /// Runs `body` against one state of the database. Cancelling the task stops it inside SQLite.
  package func read<Result>(_ body: () throws -> Result) throws -> Result {
    try run("BEGIN")
    defer { rollBack() }
    return try cancellable(.anywhere, body)
  }

  /// Runs `body` so that cancelling the task stops it. Calls on one connection must not be nested.
  package func cancellable<Result>(
    _ reach: Interruption.Reach, _ body: () throws -> Result
  ) throws -> Result {
    try interruption.allowing(reach, body)
  }

  /// Throws if the current call has been cancelled. Call it in a long loop that runs no statements.
  package func checkCancellation() throws {
    if interruption.shouldStop() { throw CancellationError() }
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
    guard sqlite.get_autocommit(handle) == 0 else { return }
    // If this fails, SQLite has already rolled back or will when the connection closes.
    try? run("ROLLBACK")
  }

  /// Calls `attempt` until it returns true, and says whether it did so within the lock timeout.
  /// This is for the locks that SQLite does not wait for by itself.
  package func retry(_ attempt: () throws -> Bool) throws -> Bool {
    let start = ContinuousClock.now
    while true {
      do {
        if try attempt() { return true }
      } catch let error as SQLiteError where error.cause == .busy {}
      try Task.checkCancellation()
      guard start.duration(to: .now) < interruption.lockTimeout else { return false }
      _ = sqlite.sleep(5)
    }
  }

  /// Runs `body` so that it fails at once where it would wait for a lock.
  package func withoutWaiting<Result>(_ body: () throws -> Result) rethrows -> Result {
    let timeout = interruption.lockTimeout
    interruption.lockTimeout = .zero
    defer { interruption.lockTimeout = timeout }
    return try body()
  }
}
