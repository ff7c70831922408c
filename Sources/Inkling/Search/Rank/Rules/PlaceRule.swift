import InklingText

/// Orders by where the words are: all in the title, then a whole title and one more word, then
/// anywhere as typed, then anywhere in other forms.
struct PlaceRule: TieredRule {
  let matches: Matches
  let titles: Titles

  var name: String { "place" }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    guard bucket.fit.place != .title else {
      try next(bucket)
      return
    }
    try divideIntoTiers(bucket, next: next)
  }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    guard let limit = fit.limit.map(limit(for:)) else { return }
    let (count, anywhere) = (matches.wordCount, Fit(closeness: limit))
    try tiers.add("in the title", fit: Fit(closeness: limit, place: .title)) {
      try titles.records(among: $0, .complete, upTo: limit)
    }
    if count > 1 {
      try tiers.add("the title, then a word", fit: anywhere) {
        try titles.records(among: $0, .equalToWords(0..<count - 1), upTo: .asTyped)
      }
      try tiers.add("a word, then the title", fit: anywhere) {
        try titles.records(among: $0, .equalToWords(1..<count), upTo: .asTyped)
      }
    }
    guard limit == .shortened else { return try tiers.addRest("outside the title", fit: anywhere) }
    try tiers.add("outside the title", fit: Fit(closeness: .asTyped)) {
      try matches.records(among: $0, upTo: .asTyped)
    }
    try tiers.addRest("outside the title, in other forms", fit: anywhere)
  }

  /// The first tier of the records that need no guess.
  func firstTier(among records: RecordSet) throws -> Bucket {
    let limit = limit(for: .shortened)
    return Bucket(
      records: try titles.records(among: records, .complete, upTo: limit),
      fit: Fit(closeness: limit, place: .title))
  }

  /// The matches that need no guess are all as typed if the plan has no other way to match.
  private func limit(for closeness: Closeness) -> Closeness {
    guard closeness <= .shortened else { return closeness }
    return matches.plan.isLenient ? .shortened : .asTyped
  }
}
