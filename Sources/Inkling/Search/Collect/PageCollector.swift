import InklingText

/// Ranks as many matches as a page takes, and loads their records.
struct PageCollector {
  let query: SearchQuery
  let orders: Orders
  let records: RecordLoader
  let facets: FacetReader

  private var selection: Selection { orders.selection }
  private var everyRecord: Bucket { Bucket(records: selection.matches.everyRecord) }

  func findings(revision: Int64) throws -> Findings {
    let (start, limit) = (
      min(query.offset, SearchLimits.records), min(query.limit, SearchLimits.records)
    )
    // One more than the page tells whether there is another.
    let wanted = start..<start + limit + 1
    let (candidates, knowsTotal) = try candidates(forFirst: wanted.upperBound)
    let ranking = try orders.ranking(for: query.order, text: query.text)
    let listing =
      try query.grouping.map {
        try Groups($0, ranking: ranking, in: facets).listing(wanted, of: candidates)
      }
      ?? ranking.listing(wanted, of: candidates)
    let hasMore = listing.placements.count > limit
    let interpretation = Interpretation(
      text: query.text, plan: selection.matches.widestPlan, layout: facets.layout,
      closest: orders.relevance.closest)
    let explainer =
      query.explainsHits ? Explainer(ranking: ranking, interpretation: interpretation) : nil
    return Findings(
      rows: try rows(for: listing.placements.prefix(limit), from: start, explainer: explainer),
      skipped: listing.skipped,
      topRows: try rows(for: listing.top[...], from: 0, explainer: explainer),
      total: knowsTotal ? candidates.records.count : listing.skipped + listing.placements.count,
      isTotalExact: knowsTotal || !hasMore, hasMore: hasMore, revision: revision,
      interpretation: interpretation,
      misspelling: try misspelling(first: listing.placements.first, interpretation))
  }

  /// Records among which are the first `count` hits, and whether they are all the matches and no
  /// others.
  private func candidates(forFirst count: Int) throws -> (Bucket, areTheMatches: Bool) {
    let hasWords = selection.matches.wordCount > 0
    guard query.order.isByField || query.grouping != nil else {
      // The rules of these orders find the matches themselves, and only as many as the page takes.
      return (everyRecord, !hasWords && selection.filter.passesAll)
    }
    // In a field's order every guess follows the sure matches, so enough of those make guessing needless.
    if hasWords, query.grouping == nil, case let sure = try selection.sureMatches(),
      sure.records.count >= count
    {
      return (sure, false)
    }
    return (try selection.listed(), true)
  }

  private func rows(
    for placements: ArraySlice<Ranking.Placement>, from start: Int, explainer: Explainer?
  ) throws -> [Findings.Row] {
    try placements.indices.map { index in
      let (record, fit) = (
        try records.record(
          placements[index].record, among: placements[index...].lazy.map { $0.record }),
        placements[index].fit
      )
      return Findings.Row(
        record: record, closeness: fit.closeness,
        isComplete: fit.isComplete,
        position: start + index, group: placements[index].group,
        explanation: try explainer?.explanation(of: record.stored, fit: fit))
    }
  }

  /// What the first page offers in place of the text: its spelling in the closest match, if even that
  /// one may have needed a correction, or with no match at all, the text less some words.
  private func misspelling(first: Ranking.Placement?, _ interpretation: Interpretation) throws
    -> Misspelling?
  {
    guard query.offset == 0 else { return nil }
    guard let first else {
      return try query.allowsTypos
        ? selection.shorterText(than: query.text).map { text in Misspelling { text } } : nil
    }
    guard interpretation.plan.mayGuess(upTo: first.fit.closeness) || !first.fit.isComplete else {
      return nil
    }
    let closest =
      try query.order.isByField
      ? orders.ranking(for: .typing, text: query.text).first(1, of: everyRecord).first : first
    guard let closest else { return nil }
    let record = try records.record(closest.record).stored
    let limit = closest.fit.isComplete ? .unlikely : closest.fit.closeness
    return Misspelling {
      (try? record.values()).flatMap { interpretation.correctedText(from: $0, upTo: limit) }
    }
  }
}
