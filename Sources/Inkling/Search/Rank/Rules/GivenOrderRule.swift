/// Puts records in an order that is known beforehand, such as that of an array.
struct GivenOrderRule: RankingRule {
  /// The place of each record, by its number.
  let places: [Int]

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try Task.checkCancellation()
    for record in sorted(bucket.records) {
      guard try next(bucket.narrowed(to: RecordSet(only: record))) else { return }
    }
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? { nil }

  func sorted(_ records: RecordSet) -> [RecordNumber] {
    records.numbers.sorted { places[Int($0)] < places[Int($1)] }
  }
}

extension GivenOrderRule {
  /// Orders the records of a list as it does.
  init(following records: [RecordNumber]) {
    places = records.enumerated().reduce(
      into: Array(repeating: 0, count: Int(records.max() ?? 0) + 1)
    ) { $0[Int($1.element)] = $1.offset }
  }
}
