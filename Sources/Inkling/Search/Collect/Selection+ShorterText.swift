import InklingText

extension Selection {
  /// For a query with no match, its text with only the words that some record has together.
  ///
  /// The words that say most are kept first: those in quotes, then those that are in some title, and
  /// of equals the rarer. Numbers and small words say least.
  func shorterText(than text: String) throws -> String? {
    let (words, languages) = (matches.plan.words.map(\.typed), matches.vocabulary.languages)
    guard words.count > 1, words.allSatisfy({ $0.field == nil && $0.disjunction == nil }) else {
      return nil
    }
    let sets = try words.indices.map { try matches.records(withWord: $0, upTo: .shortened) }
    let weights = try words.indices.map { word in
      let isMinor =
        languages.isSmall(words[word]) || !(words[word].isShortenable || words[word].isUnspaced)
      let isInTitle = try !matches.records(withWord: word, upTo: .shortened, at: .title).isEmpty
      return (
        kind: words[word].isQuoted ? 0 : isMinor ? 3 : isInTitle ? 1 : 2, count: sets[word].count
      )
    }
    var (left, kept) = (matches.everyRecord, [Int]())
    for word in words.indices.sorted(by: { weights[$0] < weights[$1] })
    where try admitsAny(of: left.intersection(sets[word])) {
      (left, kept) = (left.intersection(sets[word]), kept + [word])
    }
    let dropped = words.indices.filter { !kept.contains($0) }
    guard let best = kept.first, weights[best].kind < 3, !dropped.isEmpty,
      !dropped.contains(where: { words[$0].isQuoted })
    else { return nil }
    return text.replacing(dropped.map { words[$0].source }.uniqued().map { ($0, "") })
      .split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}
