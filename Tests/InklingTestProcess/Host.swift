import Foundation

/// What this process asks of the operating system.
enum Host {
  private static let nobody: UInt32 = 65_534

  /// Stops being the superuser, whom file permissions do not bind.
  static func dropPrivileges() throws {
    guard getuid() == 0 else { return }
    guard setgid(nobody) == 0, setuid(nobody) == 0 else { throw POSIXError(.EPERM) }
  }

  static func limitFileSize(to bytes: Int) throws {
    #if os(Linux)
      let resource = __rlimit_resource_t(RLIMIT_FSIZE.rawValue)
    #else
      let resource = RLIMIT_FSIZE
    #endif
    signal(SIGXFSZ, SIG_IGN)
    var limit = rlimit(rlim_cur: rlim_t(bytes), rlim_max: rlim_t(bytes))
    guard setrlimit(resource, &limit) == 0 else { throw POSIXError(.EPERM) }
  }

  /// Whether another process has a lock on any byte of a file.
  static func isLocked(_ path: String) throws -> Bool {
    guard let file = FileHandle(forUpdatingAtPath: path) else { return false }
    var lock = flock()
    lock.l_type = Int16(F_WRLCK)
    guard fcntl(file.fileDescriptor, F_GETLK, &lock) == 0 else { throw POSIXError(.EIO) }
    try file.close()
    return lock.l_type != Int16(F_UNLCK)
  }
}
