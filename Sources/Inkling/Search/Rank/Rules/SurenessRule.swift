import InklingText

/// Keeps a field's order from mixing guesses and partial matches in with the sure ones.
struct SurenessRule: TieredRule {
  /// The loosest closeness of each tier.
  static let limits: [Closeness] = [.omitted, .likely, .unlikely]

  let matches: Matches

  var name: String { "closeness" }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try divideIntoTiers(bucket, next: next)
  }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    for limit in Self.limits {
      try tiers.add(limit.isGuess ? limit.label : "no guess", fit: Fit(closeness: limit)) {
        try matches.records(among: $0, upTo: limit)
      }
    }
    try tiers.addRest("some of the words")
  }
}
