/// Stores an array's rows as whole records, under their own ids, for a model that also has hits. Of
/// two rows with one id, the later is indexed.
struct StoringUpdate: RowUpdate {
  let table: RowTable
  /// One draft for each row.
  let drafts: [Draft]

  var changeCount: Int { drafts.count }

  func write(to database: Database, opener: Opener) throws -> [RecordNumber?] {
    defer { database.abandonWrite() }
    try opener.beginWrite(WriteBatch.Plan(removesOthers: true), on: database)
    try database.apply(drafts.map(Change.upsert))
    _ = try database.commitWrite()
    let rows = Dictionary(zip(drafts.map(\.id), drafts.indices)) { $1 }
    return try database.read { snapshot in
      try drafts.enumerated().map { row, draft in
        try rows[draft.id] == row ? snapshot.records.record(withID: draft.id)?.number : nil
      }
    }
  }
}
