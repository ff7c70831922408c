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
    case reading(word: Int, Closeness, Zone, isPiece: Bool)
  }

  /// FTS5's parser has a small stack, and little is left to save after the first few words.
  private static let mostNestedWords: Int = 4

  private(set) var match: Match = .everything
  /// A clue for each phrase, in the order of the expression.
  private var clues: [Clue] = []
  private let wordCount: Int
  private let isPunctuation: Bool

  /// Prepares to look for the matches that are at least as close as `limit`, or for all.
  init(_ search: Search, upTo limit: Closeness?) throws {
    wordCount = search.words.count
    isPunctuation = search.words[0].isPunctuation
    // The long list of a common word is consulted only for the records that have the rarer ones.
    for (count, word) in try search.wordsFromRarest().enumerated() {
      if case .and = match, count < Self.mostNestedWords, match.isPlain {
        match = .group(match)
        clues.append(.endOfGroup)
      }
      try require(word: word, of: search, upTo: limit)
    }
  }

  /// The standing of a record, or `nil` if it is no match after all.
  func standing(of visit: Search.Visit) -> Standing? {
    var words = [Standing.Word](repeating: Standing.Word(), count: wordCount)
    var hasMarks = true
    for (clue, byte) in zip(clues, visit.phrases) {
      let report = PhraseReport(rawValue: byte) ?? .absent
      switch clue {
      case .mark:
        hasMarks = hasMarks && report != .absent
      case .reading(let word, let closeness, let zone, let isPiece) where report != .absent:
        // A word's clues are in order of closeness, so the first is the best.
        words[word].anywhere = words[word].anywhere ?? closeness
        guard zone == .title else { continue }
        words[word].title = words[word].title ?? closeness
        if isPunctuation || (!isPiece && report == .leading) {
          words[word].lead = words[word].lead ?? closeness
        }
      case .reading, .endOfGroup:
        continue
      }
    }
    return Standing(rank: visit.rank, words: words, hasMarks: hasMarks)
  }

  private mutating func require(word: Int, of search: Search, upTo limit: Closeness?) throws {
    var phrases: [Match] = []
    let candidates = search.words[word].candidates(upTo: limit)
    for closeness in candidates.map(\.closeness).uniqued().sorted() {
      let group = candidates.filter { $0.closeness == closeness }
      let closer = Set(phrases)
      for zone in [Zone.title, .rest] {
        for phrase in try search.resolver.match(group, in: zone, scope: search.scope).phrases
        where !closer.contains(phrase) {
          phrases.append(phrase)
          clues.append(
            .reading(word: word, closeness, zone, isPiece: phrase.role == zone.insideRole))
        }
      }
    }
    // A mark rides along as one more alternative. A record that has nothing else is dropped.
    let marks = phrases.isEmpty ? [] : search.words[word].word.marks.map(Match.mark)
    clues += marks.map { _ in .mark }
    match = .all(of: [match, .any(of: phrases + marks)])
  }
}

extension Search {
  /// The positions of the words, by a guess at how many records each finds.
  fileprivate func wordsFromRarest() throws -> [Int] {
    guard words.count > 2 else { return Array(words.indices) }
    let guesses = try words.map(\.word).map { word -> Int in
      // Each letter of a prefix leaves about an eighth of the records.
      let longer = word.isUnfinished ? (snapshot.recordCount * 4) >> (3 * word.keys[0].count) : 0
      return try resolver.counts(of: word.keys[0]).sum + longer
    }
    return words.indices.sorted { guesses[$0] < guesses[$1] }
  }
}
