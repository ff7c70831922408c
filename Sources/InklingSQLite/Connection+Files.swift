import InklingSQLiteShim

extension Connection {
  /// Whether SQLite could open the file only for reading.
  package var isReadOnly: Bool { sqlite.db_readonly(handle, "main") == 1 }

  /// Sets whether this connection checkpoints the log if it is the last to close. By default it
  /// does.
  package func setCheckpointsOnClose(_ isOn: Bool) {
    configure(INKLING_SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !isOn)
  }

  /// Lets the connection use what is left of a file that is shorter than its header says.
  package func tolerateTruncation() {
    configure(INKLING_SQLITE_DBCONFIG_DEFENSIVE, false)
    configure(INKLING_SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)
  }

  /// Makes the next statements read the file itself.
  package func forgetCachedPages() { _ = sqlite.db_release_memory(handle) }

  /// Replaces the contents of `destination` with this database, in one transaction.
  ///
  /// `onceLocked` runs when no one else can write to the destination, and may throw to back out.
  package func copy(to destination: Connection, onceLocked: () throws -> Void) throws {
    guard let backup = sqlite.backup_init(destination.handle, "main", handle, "main") else {
      throw destination.error(sqlite.errcode(destination.handle))
    }
    defer { _ = sqlite.backup_finish(backup) }
    var code = sqlite.backup_step(backup, 0)
    if code == INKLING_SQLITE_OK { try onceLocked() }
    while code == INKLING_SQLITE_OK, !Interruption.isRequested {
      code = sqlite.backup_step(backup, 1024)
    }
    guard code != INKLING_SQLITE_DONE else { return }
    throw Interruption.isRequested ? CancellationError() : SQLiteError(code: code)
  }

  func configure(_ option: Int32, _ isOn: Bool) {
    _ = inkling_sqlite_configure(handle, option, isOn ? 1 : 0)
  }
}
