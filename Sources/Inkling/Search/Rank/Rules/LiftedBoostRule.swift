import InklingText

/// Orders by boost, weighed against how well a record fits. The boost is multiplied if the title
/// equals the query or has the unfinished word in full, and divided by the cost of any guesses and
/// by the length of the title.
///
/// If an equal title always came first, the first hit would jump about while a longer one is typed.
struct LiftedBoostRule: RankingRule {
  /// What is done to the boosts of some records.
  private struct Lift {
    var doublings: Int
    /// Whether they only have the query within their titles, and so stay behind those that equal it.
    var isWithinTitle: Bool = false
  }

  let matches: Matches
  let titles: Titles
  let ranks: Column<IntegerChunk>

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    let isInTitle = bucket.fit.place == .title
    try next.divide(bucket) { lowest in
      var others = bucket.records
      try forEachLift(in: bucket) { records, lift in
        let least = try lift.isWithinTitle ? keyAfterEqualTitles() : .min
        try ranks.forEachValue(of: records) {
          let rank = StaticRank(rawValue: $1).lifted(by: lift.doublings)
          lowest.add($0, key: max(least, isInTitle ? rank.keyByShareOfTitle : rank.key))
        }
        others = others.subtracting(records)
      }
      if isInTitle {
        try ranks.add(others, to: &lowest, order: .byShareOfTitle) {
          StaticRank(rawValue: $0).keyByShareOfTitle
        }
      } else {
        try ranks.add(others, to: &lowest) { StaticRank(rawValue: $0).key }
      }
    }
  }

  func step(for hit: ExplainedHit) throws -> SearchExplanation.Step? {
    let bucket = Bucket(records: hit.alone, fit: hit.fit)
    var label = hit.staticRankLabel
    try forEachLiftOfWords(in: bucket) { label += ", lifted \(1 << $1.doublings) times" }
    if hit.fit.limit?.isGuess == true {
      for (halves, records) in try matches.costs(in: bucket) where !records.isEmpty {
        label += ", guesses that cost \(Double(halves) / 2)"
      }
    }
    return SearchExplanation.Step(rule: "boost, weighed against the fit", bucket: label)
  }

  /// Visits the records of each lift. No record has two. Each half of a guess's cost halves a boost.
  private func forEachLift(in bucket: Bucket, _ visit: (RecordSet, Lift) throws -> Void) throws {
    guard bucket.fit.limit?.isGuess == true else {
      return try forEachLiftOfWords(in: bucket, visit)
    }
    var (left, costs) = (bucket.records, try matches.costs(in: bucket))
    func visitEachCost(among records: RecordSet, _ lift: Lift) throws {
      for (halves, costing) in costs {
        try visit(costing.intersection(records), Lift(doublings: lift.doublings - halves))
      }
      left = left.subtracting(records)
    }
    try forEachLiftOfWords(in: bucket, visitEachCost)
    try visitEachCost(among: left, Lift(doublings: 0))
  }

  private func forEachLiftOfWords(in bucket: Bucket, _ visit: (RecordSet, Lift) throws -> Void)
    throws
  {
    guard let closeness = bucket.fit.limit, matches.mayGoOn else { return }
    let (limit, isInTitle) = (closeness.ofWholeWords, bucket.fit.place == .title)
    let equal =
      try isInTitle ? titles.records(among: bucket.records, .equal, upTo: limit) : RecordSet()
    if !equal.isEmpty { try visit(equal, Lift(doublings: Thresholds.liftOfEqualTitle)) }
    guard matches.isUnfinished else { return }
    let whole = try matches.records(
      among: bucket.records, finishingLastWordUpTo: limit, at: bucket.fit.place
    ).subtracting(equal)
    let leading =
      try isInTitle ? titles.records(among: whole, .leading, upTo: closeness) : RecordSet()
    if !leading.isEmpty { try visit(leading, Lift(doublings: Thresholds.liftOfWholeWord + 1)) }
    guard leading.count < whole.count else { return }
    try visit(
      whole.subtracting(leading),
      Lift(doublings: Thresholds.liftOfWholeWord, isWithinTitle: isInTitle))
  }

  /// The lowest key that comes after every title in the index that equals the query.
  private func keyAfterEqualTitles() throws -> Int64 {
    var last = Int64.min
    try ranks.forEachValue(of: titles.records(among: matches.everyRecord, .equal, upTo: .asTyped)) {
      let rank = StaticRank(rawValue: $1).lifted(by: Thresholds.liftOfEqualTitle)
      last = max(last, rank.keyByShareOfTitle &+ 1)
    }
    return last
  }
}
