import InklingText

/// Finishes the last word of a query.
struct Completions {
  let text: String
  /// The UTF-8 offset from which the text has no operators.
  let plainStart: Int
  let selection: Selection
  /// The order among equally good matches.
  let ranking: Ranking
  let records: RecordLoader

  private var matches: Matches { selection.matches }
  private var layout: Layout { records.table.layout }

  /// The query's text with its last word finished in up to `count` ways.
  ///
  /// What someone would search for is words that belong together. So the last words of the text are
  /// finished as one phrase, and as many of them as any match has in a row.
  func first(_ count: Int) throws -> [String] {
    let words = matches.plan.words.map(\.typed)
    guard let last = words.last, last.isUnfinished, last.isCorrectable,
      last.source.lowerBound >= plainStart
    else { return [] }
    let candidates = try selection.filter.select(
      from: matches.records(among: matches.everyRecord, upTo: .asTyped))
    let run = words.reversed().prefix {
      !$0.isQuoted && $0.field == last.field && $0.source.lowerBound >= plainStart
    }
    for first in run.reversed() {
      let offsets = first.source.lowerBound..<last.source.upperBound
      let phrases = try endings(count, of: text.part(atOffsets: offsets), among: candidates)
      guard !phrases.isEmpty else { continue }
      return phrases.map { text.replacing([(offsets, $0)]) }.filter { $0 != text }
    }
    return []
  }

  /// Each is read from the best record that has none of the earlier ones, so it is spelled as the
  /// record spells it and is sure to have a hit.
  private func endings(_ count: Int, of phrase: String, among candidates: RecordSet) throws
    -> [String]
  {
    var typed = layout.withAnalyzer { ParsedQuery("\"" + phrase, analyzer: &$0) }.words
    for word in typed.indices { typed[word].field = matches.plan.words.last?.typed.field }
    let plan = Plan(ofTyped: typed, in: matches.plan.scope)
    let interpretation = Interpretation(text: phrase, plan: plan, layout: layout)
    var (finished, left) = ([String](), candidates)
    for place in [Place.startOfTitle, .title, .anywhere] where finished.count < count {
      var holders = try matches.records(
        among: left, with: plan.words.flatMap(\.alternatives), at: place)
      while finished.count < count,
        let best = try ranking.first(1, of: Bucket(records: holders)).first
      {
        let values = try records.record(best.record).stored.values()
        guard let spelling = interpretation.evidence(in: values, upTo: .asTyped).last??.spelling,
          case let words = spelling.split(whereSeparator: \.isWhitespace).joined(separator: " "),
          !finished.contains(words)
        else { break }
        finished.append(words)
        let same = try matches.records(withAnyOf: layout.phrase(words).map { [$0] } ?? [])
        (holders, left) = (holders.subtracting(same), left.subtracting(same))
      }
    }
    return finished
  }
}
