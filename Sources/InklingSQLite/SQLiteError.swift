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

  /// SQLite has one code for a statement that does not fit the file's tables and for much else that
  /// is no fault of the file, so the first kind is known by its words.
  private static let signsOfDamage: [String] = [
    "no such table", "no such column", "no such index", "no such module", "no such tokenizer",
    "no column named", "values were supplied", "does not match any PRIMARY KEY",
    "vtable constructor failed", "file format", "no such fts5 table",
  ]
  /// The extended code for a read or a write that is not authorised.
  private static let refusedByTheSystem: Int32 = INKLING_SQLITE_IOERR | 28 << 8
  /// The extended code for a second row with a value that must be unique. A rowid has another.
  private static let notUnique: Int32 = INKLING_SQLITE_CONSTRAINT | 8 << 8

  package let cause: Cause
  package let message: String
  /// Whether a row was refused because another has its value in a `UNIQUE` column. The transaction
  /// goes on.
  package private(set) var isDuplicate: Bool = false

  /// Call it straight after the failure. SQLite keeps the system's error for only some failures,
  /// and a commit's is not among them.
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
