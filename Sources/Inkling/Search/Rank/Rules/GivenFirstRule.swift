/// Puts some records that are known beforehand before all others.
struct GivenFirstRule: RankingRule {
  let first: RecordSet

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    guard try next(bucket.narrowed(to: bucket.records.intersection(first))) else { return }
    try next(bucket.narrowed(to: bucket.records.subtracting(first)))
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? { nil }
}
