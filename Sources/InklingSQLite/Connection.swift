import InklingSQLiteShim

/// One SQLite connection. It is not `Sendable`: an actor on a ``QueueExecutor`` owns each.
@usableFromInline
package final class Connection {
  /// The key of the statement cache. It hashes only the text's length: few statements have the same
  /// length, and hashing the whole text would take longer than running some of them.
  private struct SQL: Hashable {
    let text: String

    func hash(into hasher: inout Hasher) { hasher.combine(text.utf8.count) }
  }

  let handle: OpaquePointer
  let interruption: Interruption = Interruption()

  private var statements: [SQL: Statement] = [:]

  /// The pages in the write-ahead log after the last commit, once ``takeOverCheckpoints()`` has
  /// been called.
  package private(set) var logPageCount: Int = 0

  /// Opens the database at `path`: `:memory:` for one in memory, or empty for a temporary file.
  package init(path: String, access: Access, lockTimeout: Duration) throws {
    guard inkling_sqlite_load() != nil else {
      throw SQLiteError(.other, "the system's SQLite library cannot be loaded")
    }
    var opened: OpaquePointer?
    let flags = access.flags | INKLING_SQLITE_OPEN_NOMUTEX
    let code = sqlite.open_v2(access.name(for: path), &opened, flags, nil)
    guard code == INKLING_SQLITE_OK, let opened else {
      defer { _ = sqlite.close_v2(opened) }
      throw SQLiteError(code: code, systemError: sqlite.system_errno(opened))
    }
    handle = opened
    interruption.lockTimeout = lockTimeout
    interruption.install(on: handle)
    // The file may be untrusted, so triggers and views in its schema are disabled.
    configure(INKLING_SQLITE_DBCONFIG_ENABLE_TRIGGER, false)
    configure(INKLING_SQLITE_DBCONFIG_ENABLE_VIEW, false)
    // In this mode the log's index is kept in memory, and needs no file of its own.
    if access == .immutableWithLog { try execute("PRAGMA locking_mode = EXCLUSIVE") }
  }

  deinit {
    statements.removeAll()
    interruption.remove(from: handle)
    _ = sqlite.close_v2(handle)
  }

  /// Runs one or more statements that are not worth keeping prepared.
  package func execute(_ sql: String) throws {
    try check(sqlite.exec(handle, sql, nil, nil, nil))
  }

  /// Runs a statement for its effect.
  @inlinable package func run(_ sql: String, _ values: SQLValue...) throws {
    try withRows(sql, values) { rows in while try rows.next() {} }
  }

  /// Reads the first row of a query, if it has one.
  @inlinable package func first<Value>(
    _ sql: String, _ values: SQLValue..., read: (Statement) throws -> Value
  ) throws -> Value? {
    try withRows(sql, values) { try $0.next() ? read($0) : nil }
  }

  /// The number that a query gives, or 0 if it gives none.
  package func integer(_ sql: String) throws -> Int64 { try first(sql) { $0.integer(0) } ?? 0 }

  /// Reads every row of a query.
  @inlinable package func all<Value>(
    _ sql: String, _ values: SQLValue..., read: (Statement) throws -> Value
  ) throws -> [Value] {
    try withRows(sql, values) { rows in
      var result: [Value] = []
      while try rows.next() { result.append(try read(rows)) }
      return result
    }
  }

  /// Lends `body` a statement to step through. It stays prepared for the next use of `sql`.
  ///
  /// Inlining lets the caller keep the list of values on its stack.
  @inlinable @inline(__always) package func withRows<Result>(
    _ sql: String, _ values: [SQLValue] = [], _ body: (Statement) throws -> Result
  ) throws -> Result {
    let statement = try statement(for: sql)
    defer { statement.reset() }
    for index in values.indices { try statement.bind(values[index], at: index + 1) }
    return try body(statement)
  }

  /// Stops SQLite from copying the log into the file by itself, and keeps ``logPageCount``.
  package func takeOverCheckpoints() {
    _ = sqlite.wal_hook(
      handle,
      { context, _, _, pages in
        guard let context else { return INKLING_SQLITE_OK }
        Unmanaged<Connection>.fromOpaque(context).takeUnretainedValue().logPageCount = Int(pages)
        return INKLING_SQLITE_OK
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  func check(_ code: Int32) throws {
    guard code == INKLING_SQLITE_OK else { throw error(code) }
  }

  /// The error to throw for a result code. FTS5 reports an interrupted inner statement under
  /// various codes, so any failure of an interrupted call becomes `CancellationError`.
  func error(_ code: Int32) -> any Error {
    let error = SQLiteError(code: code, connection: handle)
    let gaveUpWaiting = error.cause == .busy && Interruption.isRequested
    return interruption.didInterrupt || gaveUpWaiting ? CancellationError() : error
  }

  /// The cached statement for `sql`, marked as in use until it is reset. If it is already in use,
  /// as in a nested query, a temporary one is prepared.
  @usableFromInline func statement(for sql: String) throws -> Statement {
    if interruption.shouldStop() { throw CancellationError() }
    let known = statements[SQL(text: sql)]
    let statement = try known.flatMap { $0.isInUse ? nil : $0 } ?? Statement(sql, on: self)
    if known == nil { statements[SQL(text: sql)] = statement }
    statement.isInUse = true
    return statement
  }
}
