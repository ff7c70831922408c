import InklingSQLite
import InklingText

/// Orders a few matches with one query, where the tiers would take several.
///
/// Looking a term up is most of what a query with few matches costs. A survey asks for every term
/// once, and reads each record's standing from which of them FTS5 found in it.
struct Survey {
  /// What one phrase of the expression says about a record that has it.
  private enum Clue {
    case mark
    case endOfGroup
    case reading(Closeness, Zone, isPiece: Bool)
  }

  let match: Match
  /// For each word, a clue for each of its phrases.
  private var clues: [[Clue]] = []
  private let isPunctuation: Bool

  /// Prepares to look for the matches that are at least as close as `limit`, or for all.
  init(_ search: Search, upTo limit: Closeness?) throws {
    isPunctuation = search.words[0].isPunctuation
    var matches: [Match] = []
    for word in search.words {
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
    // A few letters begin a word in most records, so they are left for last.
    let finished = Match.all(of: matches.dropLast())
    if case .and = finished, finished.isPlain,
      search.words[matches.count - 1].word.keys[0].count <= 3
    {
      matches = [.group(finished), matches[matches.count - 1]]
      clues[clues.count - 2].append(.endOfGroup)
    }
    match = .all(of: matches)
  }

  /// The standing of a record, or `nil` if it is no match after all.
  func standing(of visit: Search.Visit) -> Standing? {
    var reports = visit.phrases[...]
    var hasMarks = true
    let words = clues.map { clues in
      var best = Standing.Word()
      for clue in clues {
        let report = reports.popFirst().flatMap(PhraseReport.init) ?? .absent
        switch clue {
        case .mark:
          hasMarks = hasMarks && report != .absent
        case .reading(let closeness, let zone, let isPiece) where report != .absent:
          // The clues are in order of closeness, so the first is the best.
          best.anywhere = best.anywhere ?? closeness
          guard zone == .title else { continue }
          best.title = best.title ?? closeness
          if isPunctuation || (!isPiece && report == .leading) {
            best.lead = best.lead ?? closeness
          }
        case .reading, .endOfGroup:
          continue
        }
      }
      return best
    }
    return Standing(rank: visit.rank, words: words, hasMarks: hasMarks)
  }
}
