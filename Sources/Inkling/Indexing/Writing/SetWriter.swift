import InklingText

/// Keeps the saved sets true through a write, and notes where new ones may be worth saving.
final class SetWriter {
  private let snapshot: Snapshot
  private var directory: SetDirectory
  private let initialCount: Int
  /// The entries of ``SetChanges`` that are still to be appended, by a set's index.
  private var pending: [Int: [UInt8]] = [:]
  private var pendingBytes: Int = 0
  private var everyRecord: [UInt8] = []
  /// The terms and prefixes without a set that a sample of the new terms fell under.
  private var suspects: Set<Term> = []

  init(_ snapshot: Snapshot, version: Int64) throws {
    self.snapshot = snapshot
    directory = try snapshot.cache.value(for: .setDirectory, version: version) { _ in
      SetDirectory(try snapshot.sets.entries())
    }
    initialCount = directory.sets.count
  }

  var hasAddedSets: Bool { directory.sets.count > initialCount }

  func setPresence(of record: RecordNumber, to isPresent: Bool) throws {
    let place = Occurrence(record: record, field: 0, position: Occurrence.leadingPosition + 1)
    everyRecord += SetChanges.entry(for: record, isPresent ? [place] : []) { _ in false }
    guard everyRecord.count > Tuning.mostChangesToOneSet else { return }
    try snapshot.sets.append(everyRecord, to: SetTable.everyRecord)
    everyRecord = []
  }

  /// Follows a change to a record's terms. Sets in which it stands as before are left alone.
  func update(_ record: RecordNumber, from old: RecordTerms?, to new: RecordTerms?) throws {
    guard snapshot.tuning.broadCost < .max || !directory.sets.isEmpty else { return }
    if let new { try prepare(for: new, of: record) }
    let (before, after) = (entries(for: old, of: record), entries(for: new, of: record))
    for set in before.keys where after[set] == nil {
      append(SetChanges.entry(for: record, []) { _ in false }, to: set)
    }
    for (set, entry) in after where entry != before[set] { append(entry, to: set) }
    if pendingBytes > Tuning.mostBufferedBytes { try flush() }
  }

  func flush() throws {
    for (set, changes) in pending.sorted(by: { $0.key < $1.key }) {
      try snapshot.sets.append(changes, to: directory.sets[set])
    }
    if !everyRecord.isEmpty { try snapshot.sets.append(everyRecord, to: SetTable.everyRecord) }
    (pending, pendingBytes, everyRecord) = ([:], 0, [])
  }

  /// Saves the sets that have become worth it. The full-text table must be up to date.
  func review() throws {
    let terms = try snapshot.terms.reader()
    for suspect in suspects.sorted(by: { $0.bytes < $1.bytes }) {
      var review = SetReview(snapshot, directory: directory)
      try review.run(over: suspect, in: terms)
      for entry in review.added { directory.add(entry) }
    }
    suspects = []
  }

  private func entries(for terms: RecordTerms?, of record: RecordNumber) -> [Int: [UInt8]] {
    let members = terms.map { directory.members(of: $0, record: record) } ?? [:]
    return members.reduce(into: [:]) { entries, member in
      let term = directory.sets[member.key].term
      entries[member.key] = SetChanges.entry(
        for: record, member.value, hasPositions: term.savesPositions)
    }
  }

  private func append(_ entry: [UInt8], to set: Int) {
    pending[set, default: []] += entry
    pendingBytes += entry.count
  }

  /// Makes room for new terms, and samples them. No counts are kept: a prefix that many records
  /// share is sure to be sampled before it is very broad.
  private func prepare(for terms: RecordTerms, of record: RecordNumber) throws {
    let spacing = max(1, snapshot.tuning.broadCost / Tuning.reviewsUntilBroad)
    let seed = Digest(terms.columns[0].bytes.prefix(32)).mixing(Int64(record))
    let hasSets = !directory.sets.isEmpty
    var countdown = Int(seed.value.magnitude % UInt64(spacing))
    try terms.forEachTerm(of: record) { term, _ in
      defer { countdown = countdown == 0 ? spacing - 1 : countdown - 1 }
      guard countdown == 0 || hasSets else { return }
      let walk = directory.walk(term)
      if let parting = walk.parting { try divide(at: parting) }
      if countdown == 0, let suspect = Self.suspect(for: Key(term), after: walk) {
        suspects.insert(suspect)
      }
    }
  }

  /// A set serves several prefixes only while they have the same terms. When a new term has only
  /// the shorter ones, those go on with a copy.
  private func divide(at parting: SetDirectory.Parting) throws {
    let (table, entry) = (snapshot.sets, directory.sets[parting.set])
    if let changes = pending.removeValue(forKey: parting.set) {
      try table.append(changes, to: entry)
    }
    let set = try table.set(entry)
    let term = Term(bytes: entry.term.bytes.part(upTo: parting.length), isPrefix: true)
    let copy = try table.add(term, shortest: entry.shortest, postings: table.postings(of: set)) {
      try table.positions(of: set, field: $0)
    }
    directory.divide(at: parting, adding: copy)
    try table.setShortest(of: directory.sets[parting.set])
  }

  /// The shortest start of a term that could have a set and has none.
  private static func suspect(for term: Key, after walk: SetDirectory.Walk) -> Term? {
    let prefixes = (term.letterOffsets + [term.count]).lazy.filter { $0 > walk.servedLength }
      .map { Term(bytes: term.part(upTo: $0), isPrefix: true) }
    let whole = Term(bytes: term, isPrefix: false)
    return prefixes.first(where: \.isEverAsked)
      ?? (whole.isEverAsked && !walk.hasWholeSet ? whole : nil)
  }
}
