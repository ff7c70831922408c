import InklingText

extension Search {
  /// The query's text with its last word finished in up to `count` ways.
  ///
  /// Each is read from the best hit that has none of the earlier ones, so it is spelled as the
  /// record spells it and is sure to have a hit. The search cannot be used afterwards.
  func completions(first count: Int) throws -> [String] {
    guard let last = words.last?.word, last.isUnfinished, last.isCorrectable else { return [] }
    let layout = snapshot.layout
    let tiers = Tiers(search: self, level: .asTyped)
    var finished: [String] = []
    for place in [Tiers.Place.lead, .title, .anywhere] {
      let match = try tiers.match(place)
      while finished.count < count, let rank = try first(1, in: match).first {
        let values = try layout.values(from: snapshot.connection.record(ranked: rank).fields)
        guard let word = interpretation.evidence(in: values, upTo: .asTyped).last??.spelling,
          !finished.contains(word)
        else { break }
        finished.append(word)
        try exclude(layout.withAnalyzer { ParsedQuery(word + " ", analyzer: &$0).words })
      }
    }
    return finished.map { query.text.replacing([(last.source, $0)]) }.filter { $0 != query.text }
  }
}
