import Foundation
import InklingSQLiteShim

/// A failure reported by SQLite. The message never holds a bound value.
package struct SQLiteError: Error {
  /// The causes that callers tell apart.
  package enum Cause: Sendable {
    case busy
    case readOnly
    case full
    case corrupt
    case notADatabase
    /// The file is protected, and the device is locked.
    case protected
    case other
  }

  /// SQLite uses `SQLITE_ERROR` both when the file's tables are not as expected and for many
  /// failures that are not the file's fault. These phrases in the message identify the first kind.
  private static let signsOfDamage: [String] = [
    "no such table", "no such column", "no such index", "no such module", "no such tokenizer",
    "no column named", "values were supplied", "does not match any PRIMARY KEY",
    "vtable constructor failed", "file format", "no such fts5 table",
  ]
  /// The extended code for a read or a write that is not authorised.
  private static let refusedByTheSystem: Int32 = INKLING_SQLITE_IOERR | 28 << 8
  /// The extended code for a violated `UNIQUE` constraint. A duplicate rowid has a different code.
  private static let notUnique: Int32 = INKLING_SQLITE_CONSTRAINT | 8 << 8

  package let cause: Cause
  package let message: String
  /// Whether a row was refused because another has its value in a `UNIQUE` column. The transaction
  /// goes on.
  package private(set) var isDuplicate: Bool = false

  /// Creates an error from a result code. Call it straight after the failure, while `errno` is
  /// still valid. SQLite itself saves `errno` for only some failures, and not for a failed commit.
  init(code: Int32, connection: OpaquePointer? = nil, systemError: Int32 = errno) {
    let words = connection.flatMap { sqlite.errmsg($0) } ?? sqlite.errstr(code)
    let message = words.map(String.init(cString:)) ?? "error \(code)"
    switch code & 0xFF {
    case INKLING_SQLITE_BUSY, INKLING_SQLITE_LOCKED, INKLING_SQLITE_PROTOCOL:
      self.init(.busy, message)
    case INKLING_SQLITE_READONLY, INKLING_SQLITE_PERM: self.init(.readOnly, message)
    case INKLING_SQLITE_FULL: self.init(.full, message)
    case INKLING_SQLITE_CORRUPT, INKLING_SQLITE_CONSTRAINT, INKLING_SQLITE_MISMATCH:
      self.init(.corrupt, message)
      isDuplicate = connection.map { sqlite.extended_errcode($0) } == Self.notUnique
    case INKLING_SQLITE_NOTADB: self.init(.notADatabase, message)
    case INKLING_SQLITE_ERROR where Self.signsOfDamage.contains(where: message.contains):
      self.init(.corrupt, message)
    case INKLING_SQLITE_AUTH: self.init(.protected, message)
    case INKLING_SQLITE_IOERR
    where connection.map({ sqlite.extended_errcode($0) }) == Self.refusedByTheSystem:
      self.init(.protected, message)
    case INKLING_SQLITE_IOERR where systemError != 0,
      INKLING_SQLITE_CANTOPEN where systemError != 0:
      let isFull = [ENOSPC, EDQUOT, EFBIG].contains(systemError)
      self.init(isFull ? .full : .other, "\(message) (\(String(cString: strerror(systemError))))")
    default: self.init(.other, message)
    }
  }

  init(_ cause: Cause, _ message: String) {
    self.cause = cause
    self.message = message
  }
}
