import InklingText

/// The queries for the tiers within one level of closeness. Each includes the closer levels, whose
/// records the caller has already seen.
struct Tiers {
  /// Where the words of the query must be.
  enum Place: Comparable {
    /// All in the title, and the first at its start.
    case lead
    case title
    case anywhere
  }

  /// The level of all matches with this many edits or more.
  static let lastLevel: Closeness = .corrected(edits: 4)

  /// The most corrected spellings of a query that are compared with whole titles. It can affect
  /// only the order within a level.
  private static let mostSpellings: Int = 256

  let search: Search
  let level: Closeness

  private var words: [Expansion] { search.words }

  /// What to require in turn: the accents and signs as they were typed, if any were, then nothing.
  var marks: [Match] {
    let terms = words.flatMap(\.word.marks).map(Match.mark)
    return terms.isEmpty ? [.everything] : [.all(of: terms), .everything]
  }

  /// The records whose whole title is the query, or a correction of it.
  var equalTitles: Match {
    let budget = level == Self.lastLevel ? .max : level.edits
    var spellings: [(key: Key, edits: Int)] = [([], 0)]
    for word in words {
      let longer = spellings.flatMap { start in
        word.spellings.filter { start.edits + $0.edits <= budget }
          .map { (key: start.key + $0.key, edits: start.edits + $0.edits) }
      }
      spellings = Array(longer.sorted { $0.edits < $1.edits }.prefix(Self.mostSpellings))
    }
    return .any(
      of: spellings.map { .term([Term.wholeTitle] + $0.key.firstLetters(maximumKeyLength)) })
  }

  func match(_ place: Place) throws -> Match {
    guard case .corrected(let edits) = level, level != Self.lastLevel else {
      return .all(of: try words.indices.map { try match(word: $0, upTo: level, place) })
    }
    return try match(words: words.indices, sharing: edits, place)
  }

  /// The records that have some words with at most `edits` among them. Halving the words keeps the
  /// expression far smaller than listing every way to share the edits out would.
  private func match(words range: Range<Int>, sharing edits: Int, _ place: Place) throws -> Match {
    guard range.count > 1 else {
      return try match(word: range.lowerBound, upTo: .corrected(edits: edits), place)
    }
    let middle = range.lowerBound + range.count / 2
    let (left, right) = (range.lowerBound..<middle, middle..<range.upperBound)
    let most = { (half: Range<Int>) in words[half].reduce(0) { $0 + $1.mostEdits } }
    let highest = min(edits, most(left))
    let shares = min(highest, max(0, edits - most(right)))...highest
    return .any(
      of: try shares.map { share in
        let first = try match(words: left, sharing: share, place)
        guard !first.isNothing else { return .nothing }
        return .all(of: [first, try match(words: right, sharing: edits - share, place)])
      })
  }

  private func match(word index: Int, upTo limit: Closeness, _ place: Place) throws -> Match {
    let (candidates, scope) = (words[index].candidates(upTo: limit), search.scope)
    guard place != .anywhere else { return try search.resolver.match(candidates, scope: scope) }
    let match = try search.resolver.match(candidates, in: .title, scope: scope)
    guard place == .lead, index == 0, !words[0].isPunctuation else { return match }
    return .any(of: match.phrases.filter { $0.role != Zone.title.insideRole }.map(Match.leading))
  }
}
