import InklingSQLite

/// Wipes from a file the text that has been deleted or overwritten.
///
/// Such text lingers in FTS5's older segments, in saved sets, in dictionaries, in free pages and in
/// the log. SQLite's `secure_delete` is not enough even for the pages, because balancing a tree leaves
/// copies of rows behind. FTS5's `secure-delete` would lock out every SQLite before 3.42.
struct Purge {
  private let database: Database
  private let opener: Opener

  init(_ database: Database, opener: Opener) { (self.database, self.opener) = (database, opener) }

  /// Does nothing unless something has been removed since the last purge.
  func run() throws {
    guard database.isWritable, opener.context.path != nil,
      database.hasWritten || opener.options.allowsRebuild
    else { return }
    let (connection, table) = (database.connection, StateTable(connection: database.connection))
    let isHalted: @Sendable () -> Bool = { [closings = opener.context.closings] in
      closings.withLock { $0.isHurried }
    }
    try Interruption.halting(if: isHalted) {
      guard let removal = try table.lastRemoval() else { return }
      // If this connection has only searched, it does not wait for another writer. Failing to get
      // the lock at once ends the purge, and leaves it to that writer.
      if !database.hasWritten { try connection.withoutWaiting { try connection.write {} } }
      ConvertedCopies(of: opener.context).removeAll()
      if try Self.cleanTables(of: database) {
        try FileFormat.rewrite(connection)
      } else {
        try Rebuild(opener: opener, purpose: .purge).replace(database)
      }
      if try connection.retry(database.emptyLog) { try table.notePurge(after: removal) }
    }
  }

  /// Takes deleted text out of the rows. Returns false if only a rebuild can do that.
  static func cleanTables(of database: Database) throws -> Bool {
    let connection = database.connection
    defer { connection.rollBack() }
    let segments = SegmentMerger(connection: connection)
    guard try database.lock(), try segments.canMergeFully() else { return false }
    try connection.cancellable(.betweenStatements) {
      let snapshot = try database.snapshot()
      var state = snapshot.state
      try segments.mergeAll()
      (state.removedLength, state.generation) = (0, IndexState.newVersion())
      if try snapshot.sets.removeEmptySets() { state.setsVersion = IndexState.newVersion() }
      if try RecordPacker.renewDictionariesIfStale(in: snapshot) {
        state.dictionariesVersion = IndexState.newVersion()
      }
      try snapshot.stateTable.write(state)
    }
    try connection.commit()
    return true
  }
}
