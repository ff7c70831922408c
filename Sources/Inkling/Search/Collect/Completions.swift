import InklingText

/// Finishes the last word of a query.
struct Completions {
  let selection: Selection
  /// The order among equally good matches.
  let ranking: Ranking
  let records: RecordLoader
  let interpretation: Interpretation

  /// The query's text with its last word finished in up to `count` ways.
  ///
  /// Each is read from the best hit that has none of the earlier ones, so it is spelled as the
  /// record spells it and is sure to have a hit.
  func first(_ count: Int) throws -> [String] {
    let (matches, text) = (selection.matches, interpretation.text)
    guard let last = matches.plan.words.last?.typed, last.isUnfinished, last.isCorrectable else {
      return []
    }
    var (finished, left) = ([String](), matches.everyRecord)
    for place in [Place.startOfTitle, .title, .anywhere] where finished.count < count {
      var candidates = try selection.filter.select(
        from: matches.records(among: left, upTo: .asTyped, at: place))
      while finished.count < count,
        let best = try ranking.first(1, of: Bucket(records: candidates)).first
      {
        let values = try records.record(best.record).stored.values()
        guard let word = interpretation.evidence(in: values, upTo: .asTyped).last??.spelling,
          !finished.contains(word)
        else { break }
        finished.append(word)
        let parsed = interpretation.layout.withAnalyzer { ParsedQuery(word + " ", analyzer: &$0) }
        let holders = try matches.records(withAnyOf: parsed.words)
        (candidates, left) = (candidates.subtracting(holders), left.subtracting(holders))
      }
    }
    return finished.map { text.replacing([(last.source, $0)]) }.filter { $0 != text }
  }
}
