import InklingText

/// Puts first the matches that were chosen for the query's text, or for one that begins with it.
/// Those that need a typo forgiven come after all the matches that need no guess.
struct ChoiceRule: RankingRule {
  /// The most chosen first.
  let chosen: [RecordNumber]
  let selection: Selection

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    var left = bucket.records
    func hand(_ records: RecordSet, singly: Bool) throws -> Bool {
      let wantsMore =
        try singly
        ? bucket.hand(chosen, among: records, to: next) : next(bucket.narrowed(to: records))
      if wantsMore { left = left.subtracting(records) }
      return wantsMore
    }
    let candidates = RecordSet(unsorted: chosen).intersection(left)
    let uncorrected = try uncorrected(among: candidates)
    guard try hand(uncorrected, singly: true) else { return }
    if uncorrected.count < candidates.count {
      guard try hand(selection.matching(among: left, upTo: .omitted), singly: false),
        try hand(
          selection.matching(among: candidates.subtracting(uncorrected), upTo: .unlikely),
          singly: true)
      else { return }
    }
    try next(bucket.narrowed(to: left))
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? {
    SearchExplanation.Step(rule: "choices for the text", bucket: hit.label(among: chosen))
  }

  private func uncorrected(among records: RecordSet) throws -> RecordSet {
    let sure = try selection.matching(among: records, upTo: .omitted)
    return try sure.count == records.count
      ? sure : sure.union(selection.matchingWithoutTypos(among: records))
  }
}

/// Puts first, among equally good matches, the records that were chosen for any text.
struct FamiliarityRule: RankingRule {
  let familiar: Choices.Familiar

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    let known = familiar.records.intersection(bucket.records)
    guard try bucket.hand(familiar.order, among: known, to: next) else { return }
    try next(bucket.narrowed(to: bucket.records.subtracting(known)))
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? {
    SearchExplanation.Step(rule: "choices for any text", bucket: hit.label(among: familiar.order))
  }
}

extension Bucket {
  /// Gives `next` some records one by one, in an order, and returns whether it wants more.
  fileprivate func hand(
    _ order: [RecordNumber], among records: RecordSet, to next: Ranking.Next
  ) throws -> Bool {
    var left = records.count
    for record in order where left > 0 && records.contains(record) {
      guard try next(narrowed(to: RecordSet(only: record))) else { return false }
      left -= 1
    }
    return true
  }
}

extension ExplainedHit {
  fileprivate func label(among chosen: [RecordNumber]) -> String {
    chosen.firstIndex(of: record.number).map { "number \($0 + 1) of \(chosen.count) chosen" }
      ?? "not chosen"
  }
}
