/// Orders by boost, and then by the length of the title, as far as a ``StaticRank`` tells them.
struct StaticRankRule: KeyedRule {
  let ranks: Column<IntegerChunk>

  func keys(of records: RecordSet) throws -> [Int64] {
    try ranks.map(records) { StaticRank(rawValue: $1).key }
  }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try next.divide(bucket) { lowest in
      try ranks.add(bucket.records, to: &lowest) { StaticRank(rawValue: $0).key }
    }
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? {
    SearchExplanation.Step(rule: "boost, then a short title", bucket: hit.staticRankLabel)
  }
}

extension ExplainedHit {
  var staticRankLabel: String {
    let boost = record.layout.boostField.flatMap { values[$0].boost }
    let title = record.layout.fields[0].withoutMarkup(values[0])
    return "\(boost?.description ?? "no boost"), length \(title.description.count)"
  }
}
