import InklingText

/// Orders by boost, with that of a record multiplied if its title equals the query or if it has the
/// unfinished word in full.
///
/// If such records always came first, the first hit would jump about while a longer title is typed.
struct LiftedBoostRule: RankingRule {
  let matches: Matches
  let titles: Titles
  let ranks: Column<IntegerChunk>

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try next.divide(bucket) { lowest in
      var others = bucket.records
      try forEachLift(in: bucket) { records, doublings in
        try ranks.forEachValue(of: records) {
          lowest.add($0, key: StaticRank(rawValue: $1).lifted(by: doublings).key)
        }
        others = others.subtracting(records)
      }
      try ranks.add(others, to: &lowest) { StaticRank(rawValue: $0).key }
    }
  }

  func step(for hit: ExplainedHit) throws -> SearchExplanation.Step? {
    var label = hit.staticRankLabel
    try forEachLift(in: Bucket(records: hit.alone, fit: hit.fit)) {
      label += ", lifted \(1 << $1) times"
    }
    return SearchExplanation.Step(rule: "boost, lifted for a whole word", bucket: label)
  }

  /// Visits the records of each lift, with how many times their boosts are doubled. No record has two.
  private func forEachLift(in bucket: Bucket, _ visit: (RecordSet, _ doublings: Int) throws -> Void)
    throws
  {
    guard let closeness = bucket.fit.limit else { return }
    let (limit, isInTitle) = (closeness.ofWholeWords, bucket.fit.place == .title)
    func lift(_ records: RecordSet, by doublings: Int, andThose better: RecordSet, by more: Int)
      throws
    {
      if !better.isEmpty { try visit(better, doublings + more) }
      if better.count < records.count { try visit(records.subtracting(better), doublings) }
    }
    let equal =
      try isInTitle ? titles.records(among: bucket.records, .equal, upTo: limit) : RecordSet()
    let slipped =
      try limit.edits > 0
      ? titles.records(among: equal, .equalButForSlips, upTo: limit) : RecordSet()
    try lift(equal, by: Thresholds.liftOfEqualTitle, andThose: slipped, by: Thresholds.liftOfSlip)
    guard matches.isUnfinished else { return }
    let whole = try matches.records(
      among: bucket.records, finishingLastWordUpTo: limit, at: bucket.fit.place
    ).subtracting(equal)
    let leading =
      try isInTitle ? titles.records(among: whole, .leading, upTo: closeness) : RecordSet()
    try lift(whole, by: Thresholds.liftOfWholeWord, andThose: leading, by: 1)
  }
}
