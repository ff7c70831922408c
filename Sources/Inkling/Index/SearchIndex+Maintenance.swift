import Foundation
import InklingSQLite

extension SearchIndex {
  /// Compares the records with everything that is derived from them, and returns what is wrong, in
  /// words. It reads the whole file, and writes wait meanwhile.
  public func check() async throws -> [String] {
    try await withWriter { database in
      let connection = database.connection
      guard database.isWritable else {
        return try database.read { try Audit.problems(in: $0, canWrite: false) }
      }
      try connection.beginWriting()
      defer { connection.rollBack() }
      return try connection.interruptibly {
        try Audit.problems(in: database.snapshot(), canWrite: true)
      }
    }
  }

  /// Rebuilds everything that is derived from the records, all or nothing.
  ///
  /// - Returns: The stored ids of records that were themselves damaged. Upsert them again.
  @discardableResult
  public func repair(progress: ProgressHandler? = nil) async throws -> [String] {
    let (damagedIDs, generation) = try await withWriter { [opener] database in
      guard database.isWritable else { throw SearchError.readOnly(opener.site.name) }
      let damagedIDs = try Rebuild(opener: opener, progress: progress).replace(database)
      return (damagedIDs, try? database.read(\.generation))
    }
    generation.map(announce)
    return damagedIDs
  }

  /// Makes the file as small and as fast as a new one, with no trace of deleted records.
  ///
  /// It takes about as long as indexing the records did, and needs room for two more copies.
  public func compact(progress: ProgressHandler? = nil) async throws {
    try await repair(progress: progress)
    try await withWriter { [opener] database in
      guard try database.checkpoint(emptyingLog: true) else {
        throw SearchError.busy(opener.site.name)
      }
    }
  }

  /// Writes one consistent state of the index to a new, self-contained file, while it stays in use.
  public func backUp(to url: URL) async throws {
    guard url.isFileURL else { throw SearchError.notAFile(url.absoluteString) }
    let path = url.absoluteURL.path
    try await withReader(.background) { database in
      let files = FileManager.default
      guard !files.fileExists(atPath: path) else { throw SearchError.fileExists(path) }
      try Opener.createFolder(url.deletingLastPathComponent())
      let partial = "\(path).\(UUID().uuidString).partial"
      defer { try? files.removeItem(atPath: partial) }
      do {
        let connection = database.connection
        try connection.interruptibly { try connection.run("VACUUM INTO ?1", .text(partial)) }
        try files.moveItem(atPath: partial, toPath: path)
      } catch let error as SQLiteError {
        throw SearchError(error, path: path)
      } catch let error as CocoaError {
        throw SearchError.cannotWrite(path, cause: error)
      }
    }
  }
}
