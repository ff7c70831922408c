import InklingSQLite

/// The changes of one transaction.
///
/// Records are stored as they come. They are indexed at the end, in the order of their numbers,
/// which is the order that FTS5 and the columns take them in.
final class WriteBatch {
  /// How a write treats its changes.
  struct Plan: Sendable {
    var progress: ProgressHandler?
    var expectedCount: Int?
    /// Whether the records that are not upserted are to go.
    var removesOthers: Bool = false
    /// Whether two spellings of an id are two records. Older formats allowed that, and a rebuild
    /// loses neither.
    var keepsSpellingsApart: Bool = false
  }

  /// Changes whose new records other cores are compressing.
  private typealias Packing = (
    changes: ArraySlice<Change>, dictionaries: Dictionaries, bytes: SideJob<[[UInt8]?]>
  )

  /// What a connection that writes is set up with. ``Purge`` wipes what is deleted, so SQLite need not.
  static let settings: String = "PRAGMA secure_delete = OFF; PRAGMA cache_size = -32768"

  private static let recordsBetweenReports: Int = 1_024
  /// After this many new records, the next is inserted without a look for an old one. A refused
  /// insertion costs a few such looks.
  private static let insertionsThatMakeARun: Int = 8

  let start: ContinuousClock.Instant = .now
  private let snapshot: Snapshot
  private let plan: Plan
  private var state: IndexState
  private var records: RecordTable
  private var readAhead: ReadAhead = ReadAhead()
  private var packer: RecordPacker
  private var packing: Packing?
  private var indexer: Indexer
  private var backlog: Backlog
  private var alphabet: AlphabetWriter
  private var summary: WriteSummary = WriteSummary()
  /// The records that there were at the start. New ones take the lowest numbers that are not here.
  private var taken: RecordSet
  private var nextNumber: RecordNumber = 0
  /// The records that have been upserted, if all others are to go.
  private var kept: [RecordNumber]?
  /// Whether most records of the last chunk had to be stored.
  private var expectsChanges: Bool
  /// How many of the last records that were upserted were all new.
  private var insertionsInARow: Int = 0
  /// Whether an id may be stored in another spelling than the one that it is given in.
  private var hasOtherSpellings: Bool
  private var didRemoveAll: Bool = false
  /// Whether a record or a choice has been removed or replaced.
  private var didRemove: Bool = false

  init(_ snapshot: Snapshot, plan: Plan) throws {
    (self.snapshot, self.plan) = (snapshot, plan)
    (state, records) = (snapshot.state, snapshot.records)
    packer = try RecordPacker(table: snapshot.dictionaries)
    indexer = try Indexer(snapshot, setsVersion: state.setsVersion)
    backlog = Backlog(for: snapshot)
    alphabet = try AlphabetWriter(snapshot)
    taken = try snapshot.everyRecord()
    kept = plan.removesOthers ? [] : nil
    hasOtherSpellings = try !SpellingTable(connection: snapshot.connection).isEmpty()
    expectsChanges = state.recordCount < Tuning.recordsPerChunk
  }

  /// Takes changes in order. The last may be stored only by the next call, or by ``finish()``.
  func apply(_ changes: [Change]) throws {
    for start in stride(from: 0, to: changes.count, by: Tuning.recordsPerChunk) {
      let chunk = changes[start...].prefix(Tuning.recordsPerChunk)
      // What is compressed just before a new dictionary would have to be compressed again.
      if packer.isDictionaryDue(at: state.recordCount + (packing?.changes.count ?? 0)) {
        try storePacked()
      }
      // An unchanged record needs no compressing, and the next chunk is mostly like the last.
      let next =
        chunk.count >= Tuning.recordsWorthACore && expectsChanges ? startPacking(chunk) : nil
      try storePacked()
      packing = next
      if next == nil { try store(chunk, packed: nil) }
    }
  }

  /// Brings everything that is derived from the records up to date. The caller commits.
  func finish() throws -> WriteSummary {
    try storePacked()
    if let kept {
      for number in try records.numbers().subtracting(RecordSet(unsorted: kept)).numbers {
        try delete(records.record(number))
      }
    }
    if summary.changedCount > 0 || didRemoveAll {
      try indexBacklog(progress: plan.progress)
      plan.progress?(IndexProgress(stage: .merging, completed: 0, total: nil))
      try Upkeep(after: indexer, in: snapshot).run(updating: &state, freesAllPages: didRemoveAll)
      try alphabet.finish()
      state.generation = IndexState.newVersion()
    }
    if state.revision != snapshot.state.revision { try snapshot.stateTable.write(state) }
    if didRemove || didRemoveAll { try snapshot.stateTable.noteRemoval() }
    var manifest = snapshot.layout.manifest
    if didRemoveAll || kept != nil, !manifest.incompleteFields.isEmpty {
      manifest.incompleteFields = []
      try snapshot.stateTable.write(manifest)
    }
    return summary
  }

  private func startPacking(_ changes: ArraySlice<Change>) -> Packing {
    let new = changes.map { if case .upsert(let draft) = $0 { draft } else { Draft?.none } }
    let (layout, dictionaries) = (snapshot.layout, records.dictionaries)
    let bytes = SideJob { RecordPacker.pack(new, layout: layout, with: dictionaries) }
    return (changes, dictionaries, bytes)
  }

  private func storePacked() throws {
    guard let packing = packing.take() else { return }
    try store(packing.changes, packed: (packing.bytes.result(), packing.dictionaries))
  }

  private func store(
    _ changes: ArraySlice<Change>, packed: (bytes: [[UInt8]?], dictionaries: Dictionaries)?
  ) throws {
    let unchanged = summary.unchanged
    defer { expectsChanges = 2 * (summary.unchanged - unchanged) < changes.count }
    for (index, change) in changes.enumerated() {
      let isCurrent = packed?.dictionaries === records.dictionaries
      try apply(change, packed: isCurrent ? packed?.bytes[index] : nil)
    }
    if try packer.addDictionary(sampling: records, count: state.recordCount) {
      try reloadDictionaries()
    }
  }

  private func apply(_ change: Change, packed: [UInt8]?) throws {
    switch change {
    case .upsert(let draft): try upsert(draft, packed: packed)
    case .delete(let id): try records.record(withID: id).map(delete)
    case .deleteRecords(let set): for number in set.numbers { try delete(records.record(number)) }
    case .removeAll: try removeAll()
    case .addChoice(let id, let text):
      guard let record = try records.record(withID: id) else { return }
      try Choices(in: snapshot).add(record.number, for: text)
      state.choicesVersion = IndexState.newVersion()
    case .removeChoices(let id?): try records.record(withID: id).map(removeChoices)
    case .removeChoices(nil):
      try snapshot.choices.removeAll()
      didRemove = true
      state.choicesVersion = IndexState.newVersion()
    case .setMarker(let name, let value): try snapshot.markers.set(value, named: name)
    }
  }

  private func upsert(_ draft: Draft, packed: [UInt8]?) throws {
    defer { reportStoring() }
    if !hasOtherSpellings { hasOtherSpellings = !draft.id.isASCII }
    let isExact = plan.keepsSpellingsApart || !hasOtherSpellings
    let isInRun = isExact && insertionsInARow >= Self.insertionsThatMakeARun
    if isInRun, state.recordCount < SearchLimits.records, try insert(draft, packed: packed) {
      return
    }
    guard
      let old = try readAhead.record(withExactID: draft.id, in: records)
        ?? (isExact ? nil : records.record(withOtherSpellingOf: draft.id))
    else {
      guard try insert(draft, packed: packed) else {
        throw SearchError.damaged("an id is taken by no record")
      }
      return
    }
    insertionsInARow = 0
    kept?.append(old.number)
    let plain = PlainRecord(draft, layout: snapshot.layout)
    guard try plain != old.plain() || (!isExact && !draft.id.utf8.elementsEqual(old.id.utf8)) else {
      summary.unchanged += 1
      return
    }
    let new = stored(
      draft, as: old.number, serial: old.serial,
      bytes: packed ?? plain.packed(id: draft.id, with: records.dictionaries))
    try records.update(old, id: new.id, bytes: new.bytes)
    summary.updated += 1
    didRemove = true
    try note(old.number, was: old, is: new)
  }

  /// Returns false, and changes nothing, if a record has the very bytes of the draft's id.
  private func insert(_ draft: Draft, packed: [UInt8]?) throws -> Bool {
    nextNumber = taken.firstAbsent(from: nextNumber)
    guard state.recordCount < SearchLimits.records, nextNumber < RecordSet.numberLimit else {
      throw SearchError.tooManyRecords
    }
    let bytes =
      packed
      ?? PlainRecord(draft, layout: snapshot.layout)
      .packed(id: draft.id, with: records.dictionaries)
    let new = stored(draft, as: nextNumber, serial: state.lastSerial + 1, bytes: bytes)
    guard try records.insertIfNew(new) else { return false }
    defer { nextNumber += 1 }
    state.lastSerial += 1
    insertionsInARow += 1
    state.recordCount += 1
    summary.inserted += 1
    kept?.append(nextNumber)
    try note(nextNumber, was: nil, is: new)
    return true
  }

  private func stored(_ draft: Draft, as number: RecordNumber, serial: Int64, bytes: [UInt8])
    -> StoredRecord
  {
    StoredRecord(
      number: number, id: draft.id, serial: serial, bytes: bytes, layout: snapshot.layout,
      dictionaries: records.dictionaries,
      knownValues: snapshot.layout.fields.map { draft.fields[$0.name] ?? .null })
  }

  private func delete(_ record: StoredRecord) throws {
    try records.remove(record)
    readAhead = ReadAhead()
    try removeChoices(of: record)
    state.recordCount -= 1
    summary.deleted += 1
    didRemove = true
    try note(record.number, was: record, is: nil)
  }

  private func removeChoices(of record: StoredRecord) throws {
    if try snapshot.choices.remove(of: record.number) {
      didRemove = true
      state.choicesVersion = IndexState.newVersion()
    }
  }

  private func removeAll() throws {
    try snapshot.removeAll()
    readAhead = ReadAhead()
    summary.deleted += state.recordCount
    (state.recordCount, state.totalLength, state.removedLength) = (0, 0, 0)
    (state.setsVersion, state.choicesVersion) = (IndexState.newVersion(), IndexState.newVersion())
    try reloadDictionaries()
    packer = try RecordPacker(table: snapshot.dictionaries)
    indexer = try Indexer(snapshot, setsVersion: state.setsVersion)
    (backlog, taken, nextNumber, didRemoveAll) = (Backlog(for: snapshot), RecordSet(), 0, true)
  }

  private func reloadDictionaries() throws {
    records.dictionaries = try snapshot.dictionaries.read()
    state.dictionariesVersion = IndexState.newVersion()
  }

  private func note(_ number: RecordNumber, was old: StoredRecord?, is new: StoredRecord?) throws {
    backlog.add(number, was: old, is: new)
    if let new { alphabet.note(try new.values()) }
    if backlog.byteCount > Tuning.mostBufferedBytes { try indexBacklog(progress: nil) }
  }

  private func indexBacklog(progress: ProgressHandler?) throws {
    let (steps, landmarks) = (backlog.steps, backlog.landmarks)
    backlog = Backlog(for: snapshot)
    try indexer.run(steps, records: records, landmarks: landmarks) {
      progress?(IndexProgress(stage: .indexing, completed: $0, total: steps.count))
    }
  }

  private func reportStoring() {
    let count = summary.inserted + summary.updated + summary.unchanged
    guard count % Self.recordsBetweenReports == 0 || count == plan.expectedCount else { return }
    // A sequence may hold more than it owns up to.
    let total = plan.expectedCount.flatMap { $0 < count ? nil : $0 }
    plan.progress?(IndexProgress(stage: .storing, completed: count, total: total))
  }
}
