import CSQLite

/// One SQLite connection. It is not `Sendable`: an actor on a ``QueueExecutor`` owns each.
package final class Connection {
  package enum Access {
    case create
    case readWrite
    case readOnly
    /// Read-only and without locks, for a file that nothing can change.
    case immutable
  }

  let handle: OpaquePointer
  let interruption: Interruption = Interruption()
  private var statements: [String: Statement] = [:]

  /// The pages in the write-ahead log after the last commit, once ``takeOverCheckpoints()`` has
  /// been called.
  package private(set) var logPageCount: Int = 0

  /// Opens the database at `path`: `:memory:` for one in memory, or empty for a temporary file.
  package init(path: String, access: Access, lockTimeout: Duration) throws {
    let flags =
      switch access {
      case .create: SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
      case .readWrite: SQLITE_OPEN_READWRITE
      case .readOnly: SQLITE_OPEN_READONLY
      case .immutable: SQLITE_OPEN_READONLY | SQLITE_OPEN_URI
      }
    let name = access == .immutable ? "file:\(Self.escapedForURI(path))?immutable=1" : path
    var opened: OpaquePointer?
    let code = sqlite3_open_v2(name, &opened, flags | SQLITE_OPEN_NOMUTEX, nil)
    guard code == SQLITE_OK, let opened else {
      sqlite3_close(opened)
      throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code)))
    }
    handle = opened
    // The file may come from anywhere, so nothing that its schema says is run.
    for option in [SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW] {
      _ = inkling_sqlite_configure(handle, option, 0)
    }
    interruption.install(on: handle, lockTimeout: lockTimeout)
  }

  deinit {
    statements.removeAll()
    interruption.remove(from: handle)
    sqlite3_close_v2(handle)
  }

  /// Whether SQLite could open the file only for reading.
  package var isReadOnly: Bool { sqlite3_db_readonly(handle, "main") == 1 }

  /// The rowid of the last row inserted.
  package var lastRowID: Int64 { sqlite3_last_insert_rowid(handle) }

  /// The number of rows that the last statement changed.
  package var changeCount: Int { Int(sqlite3_changes(handle)) }

  /// Runs one or more statements that are not worth keeping prepared.
  package func execute(_ sql: String) throws {
    try check(sqlite3_exec(handle, sql, nil, nil, nil))
  }

  /// Runs a statement for its effect.
  package func run(_ sql: String, _ values: SQLValue...) throws {
    try withRows(sql, values) { rows in while try rows.next() {} }
  }

  /// Reads the first row of a query, if it has one.
  package func first<Value>(
    _ sql: String, _ values: SQLValue..., read: (Statement) throws -> Value
  ) throws -> Value? {
    try withRows(sql, values) { try $0.next() ? read($0) : nil }
  }

  /// Reads every row of a query.
  package func all<Value>(
    _ sql: String, _ values: SQLValue..., read: (Statement) throws -> Value
  ) throws -> [Value] {
    try withRows(sql, values) { rows in
      var result: [Value] = []
      while try rows.next() { result.append(try read(rows)) }
      return result
    }
  }

  /// Lends `body` a statement to step through. It stays prepared for the next use of `sql`.
  package func withRows<Result>(
    _ sql: String, _ values: [SQLValue] = [], _ body: (Statement) throws -> Result
  ) throws -> Result {
    var statement = try statements[sql] ?? prepare(sql)
    if statement.isInUse { statement = try Statement(sql, on: self) }
    defer { statement.reset() }
    try statement.bind(values)
    return try body(statement)
  }

  /// Stops SQLite from copying the log into the file by itself, and keeps ``logPageCount``.
  package func takeOverCheckpoints() {
    sqlite3_wal_hook(
      handle,
      { context, _, _, pages in
        guard let context else { return SQLITE_OK }
        Unmanaged<Connection>.fromOpaque(context).takeUnretainedValue().logPageCount = Int(pages)
        return SQLITE_OK
      }, Unmanaged.passUnretained(self).toOpaque())
  }

  /// Replaces the contents of `destination` with this database, in one transaction.
  ///
  /// `onceLocked` runs when no one else can write to the destination, and may throw to back out.
  package func copy(to destination: Connection, onceLocked: () throws -> Void) throws {
    guard let backup = sqlite3_backup_init(destination.handle, "main", handle, "main") else {
      throw destination.error(sqlite3_errcode(destination.handle))
    }
    defer { sqlite3_backup_finish(backup) }
    var code = sqlite3_backup_step(backup, 0)
    if code == SQLITE_OK { try onceLocked() }
    while code == SQLITE_OK, !Task.isCancelled { code = sqlite3_backup_step(backup, 1024) }
    guard code != SQLITE_DONE else { return }
    try Task.checkCancellation()
    throw SQLiteError(code: code, message: String(cString: sqlite3_errstr(code)))
  }

  func check(_ code: Int32) throws {
    guard code == SQLITE_OK else { throw error(code) }
  }

  /// FTS5 reports an interruption of its inner statements under various codes, so what counts
  /// is whether this call was interrupted.
  func error(_ code: Int32) -> any Error {
    if interruption.takeDidInterrupt() { return CancellationError() }
    return SQLiteError(code: code, message: String(cString: sqlite3_errmsg(handle)))
  }

  private func prepare(_ sql: String) throws -> Statement {
    let statement = try Statement(sql, on: self)
    statements[sql] = statement
    return statement
  }

  private static func escapedForURI(_ path: String) -> String {
    path.unicodeScalars.map {
      "%?#".unicodeScalars.contains($0) ? "%" + String($0.value, radix: 16) : String($0)
    }
    .joined()
  }
}
