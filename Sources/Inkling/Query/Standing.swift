import InklingText

/// A record's place in the order for typing, short of whether its title equals the query.
struct Standing {
  /// The closest match of one word of the query in each place, where it has one.
  struct Word {
    var anywhere: Closeness?
    var title: Closeness?
    /// At the start of the title. It counts only for the first word.
    var lead: Closeness?
  }

  let rank: Rank
  let level: Closeness
  let hasMarks: Bool
  let place: Tiers.Place

  /// Returns `nil` if some word was not found.
  init?(rank: Rank, words: [Word], hasMarks: Bool) {
    guard let level = Self.level(of: words.lazy.map(\.anywhere)) else { return nil }
    let leading = words.indices.lazy.map { $0 == 0 ? words[0].lead : words[$0].title }
    (self.rank, self.level, self.hasMarks) = (rank, level, hasMarks)
    place =
      Self.level(of: leading) == level
      ? .lead : Self.level(of: words.lazy.map(\.title)) == level ? .title : .anywhere
  }

  private static func level(of words: some Sequence<Closeness?>) -> Closeness? {
    var (loosest, edits) = (Closeness.asTyped, 0)
    for word in words {
      guard let word else { return nil }
      (loosest, edits) = (max(loosest, word), edits + word.edits)
    }
    guard case .corrected = loosest else { return loosest }
    return min(.corrected(edits: max(edits, 1)), Tiers.lastLevel)
  }
}
