/// Orders by the distance from a place. Records without a location come last.
struct DistanceRule: RankingRule {
  let field: Int
  let origin: Origin
  let facets: FacetReader

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try next.divide(bucket) { lowest in
      try facets.column(ofField: field).forEachFirstValue(of: bucket.records) { record, value in
        guard value != .absent else { return lowest.add(record, key: .max) }
        guard Self.key(origin.leastMeters(to: value.payload)) <= lowest.threshold else { return }
        lowest.add(record, key: Self.key(origin.meters(to: value.payload)))
      }
    }
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? {
    let meters = SearchLocation(fieldValue: hit.values[field]).map {
      Int(origin.meters(to: Origin.code(of: $0)).rounded())
    }
    return SearchExplanation.Step(
      rule: "distance", bucket: meters.map { "\($0) m" } ?? "no location")
  }

  /// In millimetres.
  @inline(__always)
  private static func key(_ meters: Double) -> Int64 { Int64(meters * 1_000) }
}
