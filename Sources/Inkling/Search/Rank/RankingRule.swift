import InklingText

/// One step of an order. It divides a bucket into smaller ones, and the next rule divides those.
protocol RankingRule {
  /// Hands `next` the parts of a bucket, the best first, until it has enough.
  func divide(_ bucket: Bucket, into next: Ranking.Next) throws

  /// Where the rule puts a hit, or `nil` if it leaves the hit's bucket whole. It is asked only when
  /// a query wants explanations.
  func step(for hit: ExplainedHit) throws -> SearchExplanation.Step?
}

/// A record that has been given its place.
struct ExplainedHit {
  let record: StoredRecord
  let values: [FieldValue]
  let fit: Fit

  var alone: RecordSet { RecordSet(only: record.number) }
}

extension RecordFilter: RankingRule {
  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try next(bucket.narrowed(to: select(from: bucket.records)))
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? { nil }
}

extension Closeness {
  var label: String {
    switch self {
    case .asTyped: "as typed"
    case .respelled: "respelled"
    case .corrected: "the usual spelling"
    case .synonym: "synonym"
    case .inflected: "another form"
    case .shortened: "start of a word"
    case .omitted: "without a small word"
    case .likely: "a likely guess"
    case .unlikely: "an unlikely guess"
    }
  }
}
