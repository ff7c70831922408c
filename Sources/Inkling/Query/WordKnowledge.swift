import InklingText

/// What has been looked up in one generation of the lexicon. A session hands it from each keystroke
/// to the next, so a finished word is corrected once.
struct WordKnowledge: Sendable {
  var counts: [Key: LexiconEntry.Counts] = [:]
  var completions: [Key: Completions] = [:]
  var corrections: [QueryWord: Expansion] = [:]
  var shortlists: [Shortlist.Subject: Shortlist] = [:]
  var sample: FacetSample?
  /// The last text with too few matches as typed to fill a page. It only steers the search.
  var sparseText: String?
  /// The last neighbourhood for each number of edits. One more letter only narrows it.
  var neighbourhoods: [Int: Lexicon.Neighbourhood] = [:]

  var isLarge: Bool {
    counts.count + completions.count > 2_000 || corrections.count > 200 || shortlists.count > 12
  }
}

/// The cheapest way to ask FTS5 for all the words that begin with some letters.
///
/// A term of its own costs a look-up and then only the rows that are read. A prefix query costs one
/// look-up but reads every row at once. So frequent words get terms, and rare ones share prefixes.
struct Completions: Sendable {
  /// The cost of looking up a term, in rows read.
  private static let lookUpCost: Int = 60

  private let title: [Pattern]
  private let rest: [Pattern]
  /// The words themselves, if they are few.
  let words: [LexiconEntry]?
  /// How often they occur in all.
  let total: LexiconEntry.Counts

  init(entries: [LexiconEntry], prefixLength: Int) {
    func cover(_ zone: Zone) -> [Pattern] {
      let present = entries.filter { $0.counts[zone] > 0 }
      return Self.cover(present[...], sharing: prefixLength, in: zone).patterns
    }
    (title, rest) = (cover(.title), cover(.rest))
    total = entries.reduce(into: LexiconEntry.Counts()) { $0 += $1.counts }
    words = entries.count <= 16 ? entries : nil
  }

  subscript(zone: Zone) -> [Pattern] { zone == .rest ? rest : title }

  private static func cover(
    _ entries: ArraySlice<LexiconEntry>, sharing length: Int, in zone: Zone
  ) -> (patterns: [Pattern], cost: Int) {
    guard let first = entries.first else { return ([], 0) }
    guard entries.count > 1, first.key.count >= length else {
      return ([Pattern(first.key, .whole)], lookUpCost)
    }
    let mergeCost = entries.reduce(lookUpCost) { $0 + $1.counts[zone] + 4 }
    var apart: (patterns: [Pattern], cost: Int) = ([], 0)
    var remaining = entries
    while let next = remaining.first, apart.cost < mergeCost {
      let byte = next.key.dropFirst(length).first
      let branch =
        byte == nil
        ? remaining.prefix(1) : remaining.prefix { $0.key.dropFirst(length).first == byte }
      let covered = cover(branch, sharing: length + 1, in: zone)
      apart = (apart.patterns + covered.patterns, apart.cost + covered.cost)
      remaining = remaining.dropFirst(branch.count)
    }
    return apart.cost < mergeCost
      ? apart : ([Pattern(Key(first.key[..<length]), .prefix)], mergeCost)
  }
}
