import Dispatch

/// Compresses the records of a write, and samples a new dictionary when the index has outgrown the
/// last.
struct RecordPacker {
  /// What one part of a record gives to the sample, at most.
  private static let longestSample: Int = 512
  private static let mostSamples: Int = 4_096
  /// A dictionary is stored twice, so a small index has a small one.
  private static let dictionaryBytesPerRecord: Int = 16

  private let table: DictionaryTable
  private var nextNumber: Int

  init(table: DictionaryTable) throws { (self.table, nextNumber) = (table, try table.nextNumber()) }

  /// The stored bytes of some records, worked out on all cores.
  static func pack(_ drafts: [Draft?], layout: Layout, with dictionaries: Dictionaries)
    -> [[UInt8]?]
  {
    let packed = Locked([[UInt8]?](repeating: nil, count: drafts.count))
    let stripes = min(drafts.count / Tuning.recordsWorthACore + 1, 8)
    DispatchQueue.concurrentPerform(iterations: stripes) { stripe in
      for index in stride(from: stripe, to: drafts.count, by: stripes) {
        let bytes = drafts[index].map {
          PlainRecord($0, layout: layout).packed(id: $0.id, with: dictionaries)
        }
        packed.withLock { $0[index] = bytes }
      }
    }
    return packed.withLock { $0 }
  }

  func isDictionaryDue(at count: Int) -> Bool {
    count >= Self.recordsDue(forDictionary: nextNumber)
  }

  /// Adds a dictionary if one is due, and says whether it did.
  mutating func addDictionary(sampling records: RecordTable, count: Int) throws -> Bool {
    guard isDictionaryDue(at: count) else { return false }
    try table.add(Self.dictionary(sampling: records, count: count), number: nextNumber)
    nextNumber += 1
    return true
  }

  /// Compresses every record anew if a dictionary has text that no record has any more, and says
  /// whether it did.
  static func renewDictionariesIfStale(in snapshot: Snapshot) throws -> Bool {
    let (old, table, count) = (snapshot.records, snapshot.dictionaries, snapshot.state.recordCount)
    guard try hasStaleDictionary(old) else { return false }
    try table.removeAll()
    if let number = (1...).prefix(while: { recordsDue(forDictionary: $0) <= count }).max() {
      try table.add(dictionary(sampling: old, count: count), number: number)
    }
    let dictionaries = try table.read()
    for number in try old.numbers().numbers {
      let record = try old.record(number)
      guard record.isSound else { continue }
      let bytes = try record.plain().packed(id: record.id, with: dictionaries)
      try old.update(record, id: record.id, bytes: bytes)
    }
    return true
  }

  /// What is common is soon met, so this seldom reads many records.
  private static func hasStaleDictionary(_ records: RecordTable) throws -> Bool {
    var unseen: Set<UInt64> = []
    for dictionary in records.dictionaries.contents {
      CommonText.forEachShingle(in: dictionary) { shingle, _ in unseen.insert(shingle) }
    }
    var next: RecordNumber = 0
    while !unseen.isEmpty, let record = try records.record(from: next) {
      CommonText.forEachShingle(in: sample(of: record)) { shingle, _ in unseen.remove(shingle) }
      next = max(next, record.number) + 1
    }
    return !unseen.isEmpty
  }

  private static func recordsDue(forDictionary number: Int) -> Int {
    (1..<number).reduce(Tuning.recordsForDictionary) { due, _ in
      min(due, SearchLimits.records) * Tuning.growthBetweenDictionaries
    }
  }

  private static func dictionary(sampling records: RecordTable, count: Int) throws -> [UInt8] {
    let (wanted, end) = (min(count, mostSamples), Int(try records.lastNumber()) + 1)
    var (samples, next) = ([[UInt8]](), RecordNumber(0))
    for index in 0..<wanted {
      let spread = RecordNumber(clamping: Int64(end) * Int64(index) / Int64(wanted))
      guard let record = try records.record(from: max(next, spread)) else { break }
      samples.append(sample(of: record))
      next = record.number + 1
    }
    let capacity = min(Compression.dictionaryCapacity, count * dictionaryBytesPerRecord)
    return CommonText.dictionary(of: samples, capacity: capacity)
  }

  private static func sample(of record: StoredRecord) -> [UInt8] {
    let parts = (try? record.plain().parts.dropFirst()) ?? []
    return parts.reduce(into: []) { $0 += $1.prefix(longestSample) }
  }
}
