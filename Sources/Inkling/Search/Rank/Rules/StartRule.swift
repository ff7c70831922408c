import InklingText

/// Puts first the records whose titles start as the query does.
struct StartRule: TieredRule {
  let matches: Matches
  let titles: Titles

  var name: String { "start of the title" }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    guard let limit = fit.limit, fit.place == .title || matches.wordCount > 2 else { return }
    if fit.place != .title {
      // The longer the run of first words that is a whole title, the better.
      for count in (1..<matches.wordCount - 1).reversed() {
        try tiers.add("the title ends at word \(count)") {
          try titles.records(among: $0, .equalToWords(0..<count), upTo: .asTyped)
        }
      }
    } else if !matches.mayGoOn {
      try tiers.add("the whole title") { try titles.records(among: $0, .equal, upTo: limit) }
      try tiers.add("starts the title") { try titles.records(among: $0, .leading, upTo: limit) }
    } else {
      // These stay together until ``LiftedBoostRule`` has weighed them against their boosts.
      let countsWholeWord =
        matches.isUnfinished && matches.plan.letterCount >= Thresholds.lettersForWholeWord
      try tiers.add(countsWholeWord ? "starts the title, or a whole word" : "starts the title") {
        records in
        let leading = try titles.records(among: records, .leading, upTo: limit)
        guard leading.count < records.count else { return leading }
        let whole = try matches.records(
          among: countsWholeWord ? records : RecordSet(), finishingLastWordUpTo: limit.ofWholeWords,
          at: .title)
        return try leading.union(whole).union(titles.records(among: records, .equal, upTo: limit))
      }
    }
    try tiers.addRest("starts otherwise")
  }
}

extension Closeness {
  /// How closely a word or a title must match to count as whole, in a class of matches. Another
  /// form of a word does not count, but a guess does among the guesses.
  var ofWholeWords: Closeness { self > .shortened ? self : .asTyped }
}
