import InklingSQLite

/// Builds an index anew from its stored records.
///
/// The new index is made in a temporary database and then copied over the old in one transaction.
/// That needs nothing of the old file but its records, so it also mends damage, and it leaves no
/// trace of what was deleted.
struct Rebuild {
  struct Copy {
    let database: Database
    /// The generation of the original that was copied.
    let generation: Int64
    /// The records whose stored fields did not decode. They are kept, with what could be saved.
    let damagedIDs: [String]
  }

  let opener: Opener
  let progress: ProgressHandler?

  private struct Overtaken: Error {}

  /// Rebuilds an index in place, and returns the ids of its damaged records.
  func replace(_ database: Database) throws -> [String] {
    for _ in 1...3 {
      let copy = try copy(of: database)
      do {
        try copy.database.connection.copy(to: database.connection) {
          guard let access = database.sharedAccess else { return }
          let current = try opener.openReader(access: access).read(\.generation)
          guard current == copy.generation else { throw Overtaken() }
        }
      } catch is Overtaken {
        continue
      }
      _ = try? database.checkpoint(emptyingLog: true)
      return copy.damagedIDs
    }
    throw SearchError.busy(opener.site.name)
  }

  func copy(of source: Database) throws -> Copy {
    let site = opener.site
    let copy = try Database(site, path: site.path == nil ? ":memory:" : "", access: .create)
    copy.isWritable = false
    return try source.read { old in
      let pageSize = try old.connection.first("PRAGMA page_size") { $0.integer(0) } ?? 0
      try copy.connection.execute("PRAGMA page_size = \(pageSize); \(WriteBatch.settings)")
      let damagedIDs = try copy.connection.write {
        try FileFormat.create(opener.manifest(replacing: old.layout.manifest), on: copy.connection)
        return try copy.connection.interruptibly { try fill(copy, from: old) }
      }
      return Copy(database: copy, generation: old.generation, damagedIDs: damagedIDs)
    }
  }

  private func fill(_ copy: Database, from old: Snapshot) throws -> [String] {
    let new = try copy.snapshot()
    let batch = try WriteBatch(new, progress: progress, expectedCount: old.recordCount)
    let names = new.layout.fields.map(\.name)
    var incomplete: Set<String> = []
    var damagedIDs: [String] = []
    try old.connection.scanRecords { _, record in
      let stored = try? record.allFields(in: old.layout)
      if stored == nil { damagedIDs.append(record.id) }
      var fields = stored ?? [:]
      if let redraft = opener.redraft, names.contains(where: { fields[$0] == nil }) {
        fields.merge(redraft(record, old.layout)?.fields ?? [:]) { _, fresh in fresh }
        incomplete.formUnion(names.filter { fields[$0] == nil })
      }
      try batch.apply([.upsert(Draft(id: record.id, fields: fields, payload: record.payload))])
      return true
    }
    _ = try batch.finish()

    var manifest = new.layout.manifest
    if opener.redraft != nil { manifest.incompleteFields = names.filter(incomplete.contains) }
    try copy.connection.run("UPDATE state SET generation = ?1", .integer(old.generation))
    try copy.store(manifest)
    try old.connection.withRows("SELECT name, value FROM markers") { rows in
      while try rows.next() {
        let sql = "INSERT INTO markers VALUES (?1, ?2)"
        try copy.connection.run(sql, .text(rows.text(0)), .blob(rows.bytes(1)))
      }
    }
    try copy.connection.store(recentSearches: old.connection.recentSearches())
    return damagedIDs
  }
}
