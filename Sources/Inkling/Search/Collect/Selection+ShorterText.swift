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
    return text.removingWords(
      at: dropped.map { words[$0].source }, but: kept.map { words[$0].source })
  }
}

extension String {
  /// The text without the words at some UTF-8 offsets, or `nil` if none can go.
  ///
  /// All that stands between two spaces goes with a word, unless a kept word is there too. One
  /// character can be several words, as `½` is, and it stays if any of them does.
  fileprivate func removingWords(at dropped: [Range<Int>], but kept: [Range<Int>]) -> String? {
    let gone = dropped.uniqued().filter { word in !kept.contains { $0.overlaps(word) } }
    guard !gone.isEmpty else { return nil }
    let runs = unicodeScalars.split(whereSeparator: \.properties.isWhitespace).map { run in
      utf8[..<run.startIndex].count..<utf8[..<run.endIndex].count
    }
    return runs.compactMap { run in
      let own = gone.filter(run.overlaps).map { $0.clamped(to: run) }
      guard own.isEmpty || kept.contains(where: run.overlaps) else { return nil }
      return part(atOffsets: run).replacing(
        own.map { ($0.lowerBound - run.lowerBound..<$0.upperBound - run.lowerBound, "") })
    }.joined(separator: " ")
  }
}
