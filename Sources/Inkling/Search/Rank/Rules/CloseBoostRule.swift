/// Orders records whose boosts are too close for a ``StaticRank`` to tell apart.
struct CloseBoostRule: KeyedRule {
  let field: Int
  let ranks: Column<IntegerChunk>
  let reader: SortKeyReader

  private var boost: FieldRule { FieldRule(field: field, isAscending: false, reader: reader) }

  func keys(of records: RecordSet) throws -> [Int64] { try boost.keys(of: records) }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    var isExact = true
    if bucket.records.count > 1 {
      try ranks.forEachValue(of: bucket.records) {
        isExact = isExact && StaticRank(rawValue: $1).isExact
      }
    }
    guard !isExact else {
      try next(bucket)
      return
    }
    try boost.forEachGroup(of: bucket.records, needed: next.needed) { equals in
      try next.divide(bucket.narrowed(to: equals)) { shortest in
        try ranks.forEachValue(of: equals) {
          shortest.add($0, key: StaticRank(rawValue: $1).titleLength)
        }
      }
    }
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? { nil }
}
