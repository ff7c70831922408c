import Foundation
import InklingSQLite
import InklingText

/// Opens the main connection to an index: creates it, refuses it, or brings it up to date.
struct Opener: Sendable {
  let context: IndexContext
  /// The fields that the caller wants, or `nil` to take those that the index has.
  let fields: Result<[FieldInfo]?, SearchError>
  /// Decodes a stored record and reads its fields again, to fill in a field that the schema has
  /// gained. It is `nil` for documents, which store all of their fields anyway.
  let redraft: (@Sendable (Draft) -> Draft?)?

  var options: SearchIndexOptions { context.options }

  func open() throws -> Database {
    let database = try reconcile(connect(), isForWriting: false)
    if options.purgesOnClose {
      // If this fails or is stopped, the next closing tries again.
      database.beforeClosing = { try? Purge($0, opener: self).run() }
    }
    return database
  }

  /// Connects to the index as it is, or creates it.
  func connect(toleratingTruncation: Bool = false) throws -> Database {
    let canCreate = try fields.get() != nil && !options.isReadOnly
    let file = try context.path.map(IndexFile.init)
    let watch = file.map(FileWatch.init)
    let access = try file?.access(canCreate: canCreate) ?? .create
    let database = try Database(context, path: context.path ?? ":memory:", access: access) {
      if toleratingTruncation { $0.tolerateTruncation() }
      // The log may yet show that the file is not an Inkling index. Such a file must be left
      // untouched, so closing must not checkpoint its log until that is known.
      $0.setCheckpointsOnClose(file?.hasLog != true)
    }
    let connection = database.connection
    if !access.takesLocks, file?.isInsideBundle == false { database.watch = watch }
    database.sharedAccess = file == nil ? nil : access == .create ? .readWrite : access
    database.isWritable = !options.isReadOnly && !connection.isReadOnly
    if try connection.read(database.inspect) == .empty {
      guard canCreate else { throw SearchError.notFound(context.name) }
      try create(in: database)
    }
    connection.setCheckpointsOnClose(true)
    guard database.isWritable else { return database }
    try database.prepareForWriting()
    if options.fileProtection != .inherited {
      // Reading once creates the `-wal` and `-shm` files, so that they can be protected too.
      _ = try connection.read(database.inspect)
      try file?.protect(options.fileProtection)
    }
    return database
  }

  /// Returns a function that opens another connection, for searching, to an index that is already
  /// open.
  func reader(access: Connection.Access) -> @Sendable () throws -> Database {
    { [context] in
      // The index may have been opened without locks. A writer may since have created the side
      // files that locking needs, so the access is worked out again.
      let file = try IndexFile(path: context.name)
      let watch = access.takesLocks || file.isInsideBundle ? nil : FileWatch(file)
      let current = try watch == nil ? access : file.access(canCreate: false)
      let database = try Database(context, path: context.name, access: current)
      if !current.takesLocks { database.watch = watch }
      try database.prepareForReading()
      return database
    }
  }

  /// The manifest that the caller's schema and options ask for. What they leave open is taken from
  /// `stored`.
  func manifest(replacing stored: Manifest?) throws -> Manifest {
    let locale = options.locale?.identifier ?? stored?.locale ?? Locale.current.identifier
    let fields = try fields.get() ?? stored?.fields ?? []
    return Manifest(
      fields: fields, locale: locale,
      rules: TextRules(locale: locale, unicode: context.unicode).identity,
      incompleteFields: fields.map(\.name).filter { stored?.incompleteFields.contains($0) == true })
  }

  /// Why an index of the current format cannot be used as it is, if it cannot.
  func reasonToRebuild(_ snapshot: Snapshot, isForWriting: Bool) throws -> String? {
    try snapshot.reasonToRebuild(
      for: manifest(replacing: snapshot.layout.manifest), isForWriting: isForWriting)
  }

  /// Makes an index match what the caller wants. A read-only one is converted into a copy.
  func reconcile(_ database: Database, isForWriting: Bool) throws -> Database {
    let (connection, table) = (database.connection, StateTable(connection: database.connection))
    let (isCurrent, stored, wanted, reason) = try connection.read {
      let isCurrent = try database.inspect() == .index(version: FileFormat.version)
      let stored = try table.manifest()
      let wanted = try manifest(replacing: stored)
      // An older format alone is not a reason, so it is migrated even without `allowsRebuild`.
      // Otherwise updating the library would lock a program out of its index.
      let reason =
        try isCurrent
        ? database.snapshot().reasonToRebuild(for: wanted, isForWriting: isForWriting)
        : stored.migrated.reasonToRebuild(for: wanted)
      return (isCurrent, stored, wanted, reason)
    }
    if let reason, !options.allowsRebuild { throw SearchError.rebuildRequired(because: reason) }
    let isUsable = isCurrent && reason == nil
    let rebuild = Rebuild(opener: self, purpose: .upgrade, progress: options.onRebuildProgress)
    if !database.isWritable {
      // A search reads the weights and the locale from the file. Changing them needs no rebuild,
      // but a read-only file cannot be updated, so that takes a copy too.
      let isAsWanted = stored.withoutUnicodeData == wanted.withoutUnicodeData
      if isUsable, isAsWanted || !options.allowsRebuild { return database }
      return try ConvertedCopies(of: context).copy(of: database, for: wanted, by: rebuild)
    } else if !isUsable {
      try rebuild.replace(database)
    } else if wanted != stored {
      try connection.write { if try table.manifest() == stored { try table.write(wanted) } }
    }
    return database
  }

  /// Takes the write lock and starts a batch. If the index no longer suits the caller's schema or
  /// text rules, it is rebuilt first.
  func beginWrite(_ plan: WriteBatch.Plan, on database: Database) throws {
    for _ in 1...3 {
      if try database.lock(), case let snapshot = try database.snapshot(),
        try reasonToRebuild(snapshot, isForWriting: true) == nil
      {
        database.batch = try WriteBatch(snapshot, plan: plan)
        return
      }
      // Another process has rebuilt the index with a different schema or rules, or this process
      // folds its characters differently.
      database.connection.rollBack()
      _ = try reconcile(database, isForWriting: true)
    }
    throw SearchError.busy(context.name)
  }

  private func create(in database: Database) throws {
    let connection = database.connection
    try connection.execute(FileFormat.settings())
    try connection.write {
      guard try database.inspect() == .empty else { return }
      try FileFormat.create(manifest(replacing: nil), on: connection)
    }
  }
}
