import InklingText

extension Search {
  /// Orders by BM25 within tiers: records with a real word of the query, then those that only
  /// continue its last word, then those with a match inside a word, then those with a correction.
  func rankByRelevance(first count: Int) throws -> Ranking {
    guard !words.isEmpty else { return try rankForTyping(first: count) }
    let tiers: [(closeness: Closeness?, match: () throws -> Match)] = [
      (.asTyped, realWords), (.asTyped, { try self.textMatch(upTo: .asTyped) }),
      (.insideWord, { try self.textMatch(upTo: .insideWord) }), (nil, { try self.textMatch() }),
    ]
    var placements: [Placement] = []
    for tier in tiers where placements.count < count {
      let placed = Set(placements.map(\.rank))
      var best = Smallest<(rank: Rank, score: Double)>(count - placed.count) { $0.score < $1.score }
      try scan(tier.match(), reading: .score) {
        if !placed.contains($0.rank) { best.insert(($0.rank, $0.score)) }
        return true
      }
      placements += best.sorted.map { ($0.rank, tier.closeness) }
    }
    return (placements, nil)
  }

  /// Any of the words, each as one phrase over all fields so that it has one rarity. The last is a
  /// prefix only if it is no word as it stands.
  private func realWords() throws -> Match {
    let candidates = words.flatMap { $0.candidates(upTo: .asTyped) }.uniqued()
    return .any(
      of: try candidates.map { candidate in
        let patterns = candidate.reading.patterns
        guard patterns[0].extent != .inside else {
          return try resolver.match([candidate], scope: scope)
        }
        var match = try resolver.phrase(
          patterns.map { Pattern($0.key, .whole) }, in: [.title, .rest])
        if match.isNothing { match = try resolver.phrase(patterns, in: [.title, .rest]) }
        return query.fields == nil
          ? match : scope.limit(match, to: scope.columns(for: candidate)[...])
      })
  }
}
