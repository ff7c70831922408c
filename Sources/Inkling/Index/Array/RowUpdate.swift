/// The write that takes an index from one state of an array to the next.
protocol RowUpdate: Sendable {
  var table: RowTable { get }
  /// An upper estimate of how many records the write adds, changes or removes.
  var changeCount: Int { get }

  /// Commits the changes as one transaction, and returns the record number of each row, or `nil`
  /// for a row that is not indexed.
  func write(to database: Database, opener: Opener) throws -> [RecordNumber?]
}

extension RowUpdate {
  /// Whether a keystroke would notice if it had to wait for the write.
  var isLarge: Bool { changeCount > Tuning.recordsPerChunk }

  @concurrent
  func commit(to store: Store) async throws -> IndexedRows {
    let (numbers, state) = try await store.writes.withWriter { database in
      (try write(to: database, opener: store.pool.opener), try database.read(\.state))
    }
    store.observer.announce(state.revision)
    return IndexedRows(table: table, numbers: numbers, generation: state.generation)
  }
}
