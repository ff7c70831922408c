/// Finds the stored records that a change to their type has left undecodable.
struct DecodingCheck<Record: Identifiable & SendableMetatype> where Record.ID: Codable & Sendable {
  private static var sampleSize: Int64 { 32 }
  private static var isNeeded: Bool {
    Record.self is any Codable.Type && Record.self != SearchDocument.self
  }

  private var count: Int = 0
  private var first: SearchError?

  /// What is wrong, if any record does not decode.
  static func problem(inAllOf snapshot: Snapshot) throws -> String? {
    guard isNeeded else { return nil }
    var check = DecodingCheck()
    try snapshot.records.forEachRecord { check.decode($0) }
    return check.first.map {
      """
      \(check.count) of \(snapshot.state.recordCount) records no longer decode as \(Record.self). \
      A repair cannot mend that, but writing them again does. \($0)
      """
    }
  }

  /// The first failure among records spread evenly from the first to the last.
  static func failure(inSampleOf snapshot: Snapshot) throws -> SearchError? {
    guard isNeeded else { return nil }
    var check = DecodingCheck()
    let last = try snapshot.records.lastNumber()
    let numbers = (0..<sampleSize).map { Int64(last) * $0 / (sampleSize - 1) }
    for number in numbers.uniqued() where check.first == nil {
      if let record = try snapshot.records.record(from: RecordNumber(number)) {
        check.decode(record)
      }
    }
    return check.first
  }

  /// Tries to decode a record, and notes any failure. A damaged record is skipped, because the
  /// audit reports those.
  private mutating func decode(_ stored: StoredRecord) {
    guard let draft = try? stored.draft() else { return }
    do {
      _ = try withAutoreleasePool { try RecordCoder<Record>.record(from: draft) }
    } catch {
      (count, first) = (count + 1, first ?? SearchError(wrapping: error))
    }
  }
}
