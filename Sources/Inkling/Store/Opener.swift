import Foundation
import InklingSQLite
import InklingText

/// Opens the main connection to an index: creates it, refuses it, or brings it up to date.
struct Opener: Sendable {
  let site: Site
  let options: IndexOptions
  /// The fields that the caller wants, or `nil` to take those that the index has.
  let fields: Result<[FieldInfo]?, SearchError>
  /// Reads a stored record afresh, for a field that it was not stored with. It is `nil` for
  /// documents, which keep all of their fields anyway.
  let redraft: (@Sendable (StoredRecord, Layout) -> Draft?)?

  func open() throws -> Database {
    let canCreate = try fields.get() != nil && !options.isReadOnly
    let database = try connect(canCreate: canCreate)
    let connection = database.connection
    if try connection.read({ try FileFormat.inspect(connection, path: site.name) }) == .empty {
      guard canCreate else { throw SearchError.notFound(site.name) }
      try create(in: database)
    }
    if database.isWritable { try prepareForWriting(connection) }
    return try reconcile(database)
  }

  /// Another connection to an index that is already open, for searching.
  func openReader(access: Connection.Access) throws -> Database {
    let database = try Database(site, path: site.name, access: access)
    try database.connection.execute("PRAGMA cache_size = -8192; PRAGMA mmap_size = 2147418112")
    return database
  }

  /// The manifest that the caller wants, in place of the one that is stored.
  func manifest(replacing stored: Manifest?) throws -> Manifest {
    let locale = options.locale?.identifier ?? stored?.locale ?? Locale.current.identifier
    let fields = try fields.get() ?? stored?.fields ?? []
    return Manifest(
      fields: fields, locale: locale,
      rules: TextRules(locale: locale, unicode: site.unicode).identity,
      incompleteFields: fields.map(\.name).filter { stored?.incompleteFields.contains($0) == true })
  }

  /// Makes an index match what the caller wants. A read-only one is rebuilt as a temporary copy.
  func reconcile(_ database: Database) throws -> Database {
    let stored = try database.read { $0.layout.manifest }
    let wanted = try manifest(replacing: stored)
    guard wanted != stored else { return database }
    let reason = stored.reasonToRebuild(for: wanted)
    if let reason, !options.allowsRebuild { throw SearchError.rebuildRequired(because: reason) }
    let rebuild = Rebuild(opener: self, progress: options.onRebuildProgress)
    if !database.isWritable {
      return options.allowsRebuild ? try rebuild.copy(of: database).database : database
    } else if reason != nil {
      _ = try rebuild.replace(database)
    } else {
      try database.connection.write {
        guard try database.snapshot().layout.manifest == stored else { return }
        try database.store(wanted)
      }
    }
    return database
  }

  private func connect(canCreate: Bool) throws -> Database {
    guard let path = site.path else { return try Database(site, path: ":memory:", access: .create) }
    guard path.hasPrefix("/") else { throw SearchError.notAFile(path) }
    let files = FileManager.default
    let folder = URL(fileURLWithPath: path).resolvingSymlinksInPath().deletingLastPathComponent()
    var access = Connection.Access.create
    var isFolder: ObjCBool = false
    if files.fileExists(atPath: path, isDirectory: &isFolder) {
      guard !isFolder.boolValue else { throw SearchError.notAnIndex(path) }
      try refuseForeignFile(at: path)
      if [path, folder.path].allSatisfy(files.isWritableFile(atPath:)) {
        access = .readWrite
      } else {
        // Without a log there is no writer, and there may be no way to make the lock file.
        access = files.fileExists(atPath: path + "-wal") ? .readOnly : .immutable
      }
    } else if canCreate {
      try Self.createFolder(folder)
    } else {
      throw SearchError.notFound(path)
    }
    let database = try Database(site, path: path, access: access)
    database.sharedAccess = access == .create ? .readWrite : access
    database.isWritable = !options.isReadOnly && !database.connection.isReadOnly
    return database
  }

  /// Looks at a file without locks or side files, so that one that is not ours stays as it is.
  private func refuseForeignFile(at path: String) throws {
    do {
      let connection = try Connection(path: path, access: .immutable, lockTimeout: .zero)
      _ = try FileFormat.inspect(connection, path: path)
    } catch let error as SQLiteError where error.cause != .notADatabase {
      // Another process may be halfway through a write. The look under a lock decides.
    }
  }

  private func create(in database: Database) throws {
    let connection = database.connection
    try connection.execute("PRAGMA page_size = \(FileFormat.pageSize)")
    try connection.write {
      guard try FileFormat.inspect(connection, path: site.name) == .empty else { return }
      try FileFormat.create(manifest(replacing: nil), on: connection)
    }
  }

  private func prepareForWriting(_ connection: Connection) throws {
    // SQLite does not wait for this lock by itself when two processes both want to change mode.
    let deadline = ContinuousClock.now + site.lockTimeout
    while true {
      do {
        try connection.run("PRAGMA journal_mode = WAL")
        break
      } catch let error as SQLiteError where error.cause == .busy && .now < deadline {
        Thread.sleep(forTimeInterval: 0.005)
      }
    }
    try connection.execute("PRAGMA synchronous = FULL; \(WriteBatch.settings)")
    connection.takeOverCheckpoints()
  }

  static func createFolder(_ folder: URL) throws {
    do {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    } catch {
      throw SearchError.cannotWrite(folder.path, cause: error)
    }
  }
}
