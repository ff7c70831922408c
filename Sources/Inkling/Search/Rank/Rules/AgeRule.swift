/// Puts first the record that was added first.
struct AgeRule: KeyedRule {
  let columns: ColumnReader

  func keys(of records: RecordSet) throws -> [Int64] {
    try columns[.age].map(records) { Int64($0) &+ $1 }
  }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try next.divide(bucket) { lowest in
      try columns[.age].forEachValue(of: bucket.records) { lowest.add($0, key: Int64($0) &+ $1) }
    }
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? {
    SearchExplanation.Step(rule: "order of adding", bucket: "number \(hit.record.serial)")
  }
}
