import InklingSQLite

/// Copies into a new index everything that cannot be derived: the records, the markers, the recent
/// searches and the choices.
final class Transfer {
  private let old: Contents
  private let new: Snapshot
  private let rebuild: Rebuild
  private let batch: WriteBatch
  private let names: [String]
  private var waiting: [Change] = []
  private var waitingBytes: Int = 0
  private var incompleteFields: Set<String> = []
  private var damagedIDs: [String] = []

  init(from old: Contents, to database: Database, for rebuild: Rebuild) throws {
    self.old = old
    self.rebuild = rebuild
    new = try database.snapshot()
    names = new.layout.fields.map(\.name)
    batch = try WriteBatch(
      new,
      plan: WriteBatch.Plan(
        progress: rebuild.progress, expectedCount: old.recordCount, keepsSpellingsApart: true))
  }

  /// Returns the ids of the records that were damaged.
  func run() throws -> [String] {
    for row in try rowsFromOldest() {
      try withAutoreleasePool {
        guard let record = try old.records.read(row: row) else { throw SearchError.missingRecord }
        try add(record)
      }
    }
    try batch.apply(waiting)
    _ = try batch.finish()

    var manifest = new.layout.manifest
    if rebuild.opener.redraft != nil {
      manifest.incompleteFields = names.filter(incompleteFields.contains)
    }
    try new.stateTable.write(manifest)
    // A marker claims that the index is in step with the app's store. That is no longer true if
    // records were lost, so the markers are then dropped.
    if damagedIDs.isEmpty {
      try attempt {
        for (name, value) in try old.records.markers()
        where rebuild.purpose != .shipping || !ShippedRecords.markers.contains(name) {
          try new.markers.set(value, named: name)
        }
      }
    }
    if rebuild.purpose != .shipping { try copyHistory() }
    return damagedIDs
  }

  /// Copies what the user has searched for and chosen.
  private func copyHistory() throws {
    if let old = old.records as? Format1Records {
      try attempt { try new.recents.replace(with: old.recentSearches()) }
      return
    }
    try attempt {
      for (name, searches) in try RecentTable(connection: old.records.connection).lists() {
        try new.recents.replace(with: searches, in: name)
      }
    }
    try attempt { try Choices(in: new).copy(from: old.records) { try attempt($0) } }
  }

  /// The rowids of the records to copy, in the order in which they were added. A repair leaves out
  /// those that cannot be read.
  private func rowsFromOldest() throws -> [Int64] {
    var rows: [(serial: Int64, row: Int64)] = []
    if rebuild.purpose == .repair, let salvaged = try salvagedRows() {
      rows = salvaged
    } else {
      try old.records.forEachRow { rows.append(($1, $0)) }
      guard rows.count == old.recordCount else { throw SearchError.damaged("records are missing") }
    }
    return rows.sorted(by: <).map(\.row)
  }

  /// Finds the readable rows of a damaged table, and adds the ids of the others to `damagedIDs`.
  /// Returns `nil` if nothing is damaged.
  ///
  /// A scan of the table stops at the first damaged page. The index of ids is stored separately, so
  /// it can reach the rows after that page, and can name the records that are lost.
  private func salvagedRows() throws -> [(serial: Int64, row: Int64)]? {
    var (sound, scanned) = ([Int64: Int64](), 0)
    let isWhole = try attempt {
      try old.records.forEachRow { row, _ in
        try attempt {
          if let record = try old.records.read(row: row), record.draft != nil {
            sound[row] = record.serial
          }
        }
        scanned += 1
      }
    }
    guard !isWhole || sound.count != scanned || scanned != old.recordCount else { return nil }
    try old.records.forEachID { id, row in
      guard sound[row] == nil else { return }
      var record: SourceRecord?
      try attempt { record = try old.records.read(row: row) }
      if let record, record.draft != nil {
        sound[row] = record.serial
      } else {
        damagedIDs.append(id)
      }
    }
    return sound.map { ($1, $0) }
  }

  private func add(_ record: SourceRecord) throws {
    guard var draft = record.draft else { throw SearchError.damagedRecord(id: record.id) }
    if let redraft = rebuild.opener.redraft, names.contains(where: { draft.fields[$0] == nil }) {
      let fields = draft.fields.merging(redraft(draft)?.fields ?? [:]) { _, fresh in fresh }
      draft = Draft(id: draft.id, fields: fields, payload: draft.payload)
      incompleteFields.formUnion(names.filter { fields[$0] == nil })
    }
    waiting.append(.upsert(draft))
    waitingBytes += (try? draft.validatedSize()) ?? SearchLimits.recordBytes
    guard waiting.count >= Tuning.recordsPerChunk || waitingBytes >= Tuning.bytesPerChunk else {
      return
    }
    try batch.apply(waiting)
    (waiting, waitingBytes) = ([], 0)
  }

  /// Runs `body`, and returns whether it finished. A repair swallows damage and returns false. Any
  /// other rebuild throws it.
  @discardableResult
  private func attempt(_ body: () throws -> Void) throws -> Bool {
    do {
      try body()
      return true
    } catch let error where rebuild.purpose == .repair && SearchError.isDamage(error) {
      return false
    }
  }
}
