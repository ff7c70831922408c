import InklingText

/// Keeps the matches: those that have every word first, then those that lack a small word, then the
/// likely guesses and the others. Partial matches come last, if the query asks for them.
struct ClosenessRule: RankingRule {
  let selection: Selection
  let titles: Titles
  let relevance: Relevance
  /// Whether ``PlaceRule`` comes next. Its first tier can then be given before the other fields have
  /// been looked at, and it fills most pages.
  let isPlaceNext: Bool

  private var partial: PartialMatchRule {
    PartialMatchRule(
      matches: selection.matches, titles: titles,
      others: RelevanceRule(relevance: relevance, filter: selection.filter))
  }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    let matches = selection.matches
    var (closeness, closer): (Closeness?, _) = (.shortened, RecordSet())
    if isPlaceNext {
      let first = try PlaceRule(matches: matches, titles: titles).firstTier(among: bucket.records)
      guard try next(first) else { return }
      closer = first.records
    }
    while let limit = closeness {
      let records = try matches.records(among: bucket.records, upTo: limit)
      if records.count > closer.count {
        guard try next(Bucket(records: records.subtracting(closer), closeness: limit)) else {
          return
        }
      }
      guard records.count < bucket.records.count else { return }
      (closeness, closer) = (try matches.closeness(after: limit), records)
    }
    guard try selection.listsPartialMatches() else { return }
    try partial.divide(bucket.narrowed(to: bucket.records.subtracting(closer)), into: next)
  }

  func step(for hit: ExplainedHit) throws -> SearchExplanation.Step? {
    let label =
      try hit.fit.limit.map { $0 <= .shortened ? "no guess" : $0.label }
      ?? partial.label(of: hit)
    return label.map { SearchExplanation.Step(rule: "closeness", bucket: $0) }
  }
}
