import InklingSQLiteShim

extension Connection {
  /// How a file is opened.
  package enum Access {
    case create
    case readWrite
    case readOnly
    /// Read-only and without locks, for a file that nothing can change. Any write-ahead log is
    /// ignored.
    case immutable
    /// Read-only and without locks, for a file that nothing can change and whose log must be read
    /// too.
    case immutableWithLog

    package var takesLocks: Bool { self != .immutable && self != .immutableWithLog }

    var flags: Int32 {
      switch self {
      case .create: INKLING_SQLITE_OPEN_READWRITE | INKLING_SQLITE_OPEN_CREATE
      case .readWrite: INKLING_SQLITE_OPEN_READWRITE
      case .readOnly: INKLING_SQLITE_OPEN_READONLY
      case .immutable, .immutableWithLog: INKLING_SQLITE_OPEN_READONLY | INKLING_SQLITE_OPEN_URI
      }
    }

    /// The file name or URI to pass to `sqlite3_open_v2`.
    func name(for path: String) -> String {
      switch self {
      case .create, .readWrite, .readOnly: path
      case .immutable: Self.uri(for: path) + "?immutable=1"
      case .immutableWithLog: Self.uri(for: path) + "?vfs=unix-none"
      }
    }

    private static func uri(for path: String) -> String {
      path.unicodeScalars.reduce(into: "file://") {
        $0 += "%?#".unicodeScalars.contains($1) ? "%" + String($1.value, radix: 16) : String($1)
      }
    }
  }
}
