import CSQLite

/// A failure reported by SQLite. The message never holds a bound value.
package struct SQLiteError: Error {
  /// The causes that callers tell apart.
  package enum Cause: Sendable {
    case busy
    case readOnly
    case full
    case corrupt
    case notADatabase
    case cannotOpen
    /// The SQL does not fit the file's tables.
    case statement
    case other
  }

  package let cause: Cause
  package let message: String

  init(code: Int32, message: String) {
    self.message = message
    cause =
      switch code & 0xFF {
      case SQLITE_BUSY, SQLITE_LOCKED, SQLITE_PROTOCOL: .busy
      case SQLITE_READONLY, SQLITE_PERM: .readOnly
      case SQLITE_FULL: .full
      case SQLITE_CORRUPT, SQLITE_CONSTRAINT, SQLITE_MISMATCH: .corrupt
      case SQLITE_NOTADB: .notADatabase
      case SQLITE_CANTOPEN: .cannotOpen
      case SQLITE_ERROR: .statement
      default: .other
      }
  }
}
