import InklingSQLite
import InklingText

/// Orders a few matches with one query, where the tiers would take several.
///
/// Looking a term up is most of what a query with few matches costs. A survey asks for every term
/// once, and reads each record's tier from which of them FTS5 found in it.
struct Survey {
  /// A record's place in the order, short of whether its title equals the query.
  struct Standing {
    let rank: Rank
    let level: Closeness
    let hasMarks: Bool
    let place: Tiers.Place
  }

  /// What one phrase of the expression says about a record that has it.
  private enum Clue {
    case mark
    case reading(Closeness, Zone, isPiece: Bool)
  }

  /// The closeness of a record, from that of its words.
  private struct Sum {
    private var loosest: Closeness? = .asTyped
    private var edits: Int = 0

    /// `nil` if some word was not found.
    var level: Closeness? {
      guard case .corrected = loosest else { return loosest }
      return min(.corrected(edits: max(edits, 1)), Tiers.lastLevel)
    }

    mutating func add(_ closeness: Closeness?) {
      loosest = closeness.flatMap { word in loosest.map { max($0, word) } }
      edits += closeness?.edits ?? 0
    }
  }

  let match: Match
  private let words: [Expansion]
  /// For each word, a clue for each of its phrases.
  private var clues: [[Clue]] = []

  /// Prepares to look for the matches that are at least as close as `limit`, or for all.
  init(_ search: Search, upTo limit: Closeness?) throws {
    words = search.words
    var matches: [Match] = []
    for word in words {
      var (phrases, known): ([Match], [Clue]) = ([], [])
      let candidates = word.candidates(upTo: limit)
      for closeness in candidates.map(\.closeness).uniqued().sorted() {
        let group = candidates.filter { $0.closeness == closeness }
        let closer = Set(phrases)
        for zone in [Zone.title, .rest] {
          for phrase in try search.resolver.match(group, in: zone, scope: search.scope).phrases
          where !closer.contains(phrase) {
            phrases.append(phrase)
            known.append(.reading(closeness, zone, isPiece: phrase.role == zone.insideRole))
          }
        }
      }
      // A mark rides along as one more alternative. A record that has nothing else is dropped.
      let marks = phrases.isEmpty ? [] : word.word.marks.map(Match.mark)
      matches.append(.any(of: phrases + marks))
      clues.append(known + marks.map { _ in .mark })
    }
    match = .all(of: matches)
  }

  /// The standing of a record from its ``PhraseReport``s, or `nil` if it is no match after all.
  func standing(of visit: Search.Visit) -> Standing? {
    var (anywhere, title, lead) = (Sum(), Sum(), Sum())
    var hasMarks = true
    var reports = visit.phrases[...]
    for (word, clues) in clues.enumerated() {
      var best: (anywhere: Closeness?, title: Closeness?, lead: Closeness?)
      var marks = 0
      for clue in clues {
        guard let report = reports.popFirst(), report != PhraseReport.absent.rawValue else {
          continue
        }
        switch clue {
        case .mark: marks += 1
        case .reading(let closeness, let zone, let isPiece):
          // The clues are in order of closeness, so the first is the best.
          best.anywhere = best.anywhere ?? closeness
          guard zone == .title else { continue }
          best.title = best.title ?? closeness
          let leads = !isPiece && report == PhraseReport.leading.rawValue
          if leads || word > 0 || words[0].isPunctuation { best.lead = best.lead ?? closeness }
        }
      }
      hasMarks = hasMarks && marks >= words[word].word.marks.count
      anywhere.add(best.anywhere)
      title.add(best.title)
      lead.add(best.lead)
    }
    guard let level = anywhere.level else { return nil }
    let place: Tiers.Place = lead.level == level ? .lead : title.level == level ? .title : .anywhere
    return Standing(rank: visit.rank, level: level, hasMarks: hasMarks, place: place)
  }
}
