import Dispatch

/// Brings the derived tables up to date with changed records. While SQLite writes one chunk of
/// them, another core analyses those that follow.
final class Indexer {
  /// A record that has changed, what it was before, and what it is now if that is at hand.
  typealias Step = (record: RecordNumber, old: StoredRecord?, new: StoredRecord?)

  /// What even the shortest record counts for, since its analysis takes memory too.
  private static let bytesBesideRecord: Int = 64

  /// The positions that have been added to and removed from the full-text table.
  private(set) var addedLength: Int64 = 0
  private(set) var removedLength: Int64 = 0
  /// The bytes of all those terms.
  private(set) var termBytes: Int = 0
  let sets: SetWriter

  private let snapshot: Snapshot
  private let terms: TermWriter
  private let analyst: Analyst
  private let queue: DispatchQueue = DispatchQueue(label: "inkling.analyst", qos: .userInitiated)

  init(_ snapshot: Snapshot, setsVersion: Int64) throws {
    self.snapshot = snapshot
    terms = TermWriter(snapshot.terms)
    analyst = Analyst(layout: snapshot.layout)
    sets = try SetWriter(snapshot, version: setsVersion)
  }

  /// Takes steps in rising order. `report` is told how many are done.
  func run(
    _ steps: some Collection<Step>, records: RecordTable, landmarks: [[RecordNumber]],
    report: (Int) -> Void
  ) throws {
    let columns = try CellWriter(snapshot, sampled: landmarks, records: records)
    let loaded = try columns.landmarksWorthLoading(forChanges: steps.count)
    var completed = 0
    try analyse(steps, records: records, landmarks: loaded) { findings in
      for change in findings.changes {
        try writeTerms(of: change)
        try columns.write(change)
      }
      try findings.words.map(snapshot.lexicon.apply)
      completed += findings.changes.count
      report(completed)
    }
    try snapshot.lexicon.apply(analyst.takeWords())
    try columns.flush()
    try sets.flush()
  }

  private func analyse(
    _ steps: some Collection<Step>, records: RecordTable, landmarks: [Landmarks.Loaded]?,
    write: (Analyst.Findings) throws -> Void
  ) throws {
    var remaining = steps.makeIterator()
    var ahead: [(job: SideJob<Analyst.Findings>, size: Int)] = []
    while case let (chunk, size) = try chunk(from: &remaining, records), !chunk.isEmpty {
      guard chunk.count < steps.count else {
        return try write(analyst.analyse(chunk, landmarks: landmarks))
      }
      let job = SideJob(on: queue) { [analyst] in try analyst.analyse(chunk, landmarks: landmarks) }
      ahead.append((job, size))
      while ahead.dropFirst().reduce(0, { $0 + $1.size }) > Tuning.bytesAnalysedAhead {
        try write(ahead.removeFirst().job.result())
      }
    }
    for (job, _) in ahead { try write(job.result()) }
  }

  private func chunk(from steps: inout some IteratorProtocol<Step>, _ records: RecordTable) throws
    -> (versions: [Analyst.Versions], size: Int)
  {
    var (chunk, size) = ([Analyst.Versions](), 0)
    while chunk.count < Tuning.recordsPerChunk, size < Tuning.bytesPerChunk, let step = steps.next()
    {
      let new = try step.new ?? records.record(ifAny: step.record)
      chunk.append((step.record, step.old, new))
      size += Self.bytesBesideRecord + (step.old?.byteCount ?? 0) + (new?.byteCount ?? 0)
    }
    return (chunk, size)
  }

  private func writeTerms(of change: RecordChange) throws {
    let (record, old, new) = (change.record, change.removedTerms, change.addedTerms)
    if let presence = change.presence { try sets.setPresence(of: record, to: presence) }
    if let old { try terms.write(old, of: record, isRemoval: true) }
    if let new { try terms.write(new, of: record, isRemoval: false) }
    try sets.update(record, from: old, to: new)
    removedLength += Int64(old?.length ?? 0)
    addedLength += Int64(new?.length ?? 0)
    termBytes += (old?.byteCount ?? 0) + (new?.byteCount ?? 0)
  }
}
