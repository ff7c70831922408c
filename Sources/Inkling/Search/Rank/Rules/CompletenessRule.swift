/// Puts the records that have every word before those that lack some, in a field's order.
struct CompletenessRule: RankingRule {
  let selection: Selection

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    guard !bucket.fit.isComplete else {
      try next(bucket)
      return
    }
    let all = try selection.fullMatches()
    let complete = all.records.intersection(bucket.records)
    guard try next(all.narrowed(to: complete)) else { return }
    try next(bucket.narrowed(to: bucket.records.subtracting(complete)))
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? {
    SearchExplanation.Step(rule: "words", bucket: hit.fit.isComplete ? "all" : "some")
  }
}
