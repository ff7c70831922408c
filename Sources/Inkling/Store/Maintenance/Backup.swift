import Foundation
import InklingSQLite

/// Writes one state of an index to a new, self-contained file. The file is written under a
/// temporary name, and renamed once it is complete and synced.
struct Backup {
  let path: String
  let options: SearchIndexOptions
  /// Waits until a file or a folder is on the disk.
  var sync: (_ path: String, _ isFull: Bool) throws -> Void = Backup.sync

  /// Throws if the file cannot go where it is meant to, before any work is spent on it.
  func prepare() throws {
    guard !FileManager.default.fileExists(atPath: path) else { throw SearchError.fileExists(path) }
    try IndexFile(path: path).createFolder()
  }

  /// Copies `source`, which must not be in a transaction. `finish` gets the temporary path of the
  /// copy, and can change the copy before it is renamed.
  func write(from source: Database, finish: (String) throws -> Void = { _ in }) throws {
    let (files, partial) = (FileManager.default, "\(path).\(UUID().uuidString).partial")
    defer { for suffix in ["", "-journal"] { try? files.removeItem(atPath: partial + suffix) } }
    do {
      // The copy is never open to more people than the index is, even while it is being written.
      let permissions = try source.context.path.map(IndexFile.init)?.permissions
      let file = open(
        partial, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, permissions == nil ? 0o666 : 0o600)
      guard file >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
      close(file)
      try IndexFile(path: partial).protect(options.fileProtection)
      try source.watching {
        try source.connection.cancellable(.anywhere) {
          try FileFormat.copy(source.connection, to: partial)
        }
      }
      try finish(partial)
      // Not every file system has permissions.
      if let permissions {
        try? files.setAttributes([.posixPermissions: permissions], ofItemAtPath: partial)
      }
      // Before 3.40, SQLite does not sync such a copy.
      try sync(partial, options.syncsFully)
      try files.moveItem(atPath: partial, toPath: path)
      // Not every file system can sync a folder.
      try? sync(URL(fileURLWithPath: path).deletingLastPathComponent().path, options.syncsFully)
    } catch let error as SQLiteError {
      throw SearchError(error, path: path)
    } catch let error where error is CocoaError || error is POSIXError {
      throw SearchError.cannotWrite(path, cause: error)
    }
  }

  /// Writes a copy without any deleted text. If only a rebuild could remove that text, it writes
  /// nothing and returns false.
  func writePurged(from source: Database) throws -> Bool {
    struct NeedsRebuild: Error {}
    do {
      try write(from: source) { path in
        let context = IndexContext(path: path, options: options)
        let copy = try Database(context, path: path, access: .readWrite)
        let table = StateTable(connection: copy.connection)
        guard let removal = try table.lastRemoval() else { return }
        guard try Purge.cleanTables(of: copy) else { throw NeedsRebuild() }
        try table.notePurge(after: removal)
        try FileFormat.rewrite(copy.connection)
      }
      return true
    } catch is NeedsRebuild {
      return false
    }
  }

  private static func sync(_ path: String, isFull: Bool) throws {
    let file = open(path, O_RDONLY | O_CLOEXEC)
    defer { if file >= 0 { close(file) } }
    #if canImport(Darwin)
      if isFull, file >= 0, fcntl(file, F_FULLFSYNC) == 0 { return }
    #endif
    guard file >= 0, fsync(file) == 0 else {
      throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
    }
  }
}
