import InklingSQLite

extension Database {
  /// What is wrong with the index, in words. Writes wait meanwhile.
  func problems() throws -> [String] {
    connection.forgetCachedPages()
    func audit() throws -> [String] {
      // An empty cache makes the audit read the file itself, and not what was cached from it
      // earlier.
      try Audit.problems(in: snapshot(cache: SharedCache()), canWrite: isWritable)
    }
    guard isWritable else { return try connection.read(audit) }
    try connection.beginWriting()
    defer { connection.rollBack() }
    return try connection.cancellable(.anywhere, audit)
  }
}
