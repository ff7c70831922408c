import InklingText

/// Makes the scorers of a query in which any one word is enough, each when it is first needed.
final class Relevance {
  /// How well the best word of a record matches.
  enum Class: String, CaseIterable {
    /// It has a word in the best way that the index has it.
    case wholeWord = "a whole word"
    /// It only continues the last word.
    case startOfWord = "the start of a word"
    case likelyGuess = "a likely guess"
    case unlikelyGuess = "an unlikely guess"

    var limit: Closeness {
      switch self {
      case .wholeWord, .startOfWord: .inflected
      case .likelyGuess: .likely
      case .unlikelyGuess: .unlikely
      }
    }
  }

  /// What scores a class, and the records that have any of its terms.
  typealias Scorer = (scorer: BM25, records: RecordSet)
  private typealias Scored = (alternatives: [Alternative], term: BM25.Word, closeness: Closeness)

  /// For each word, the closest that any record has it. It is empty until something is scored.
  private(set) var closest: [Closeness] = []
  private let matches: Matches
  private var scorers: [Class: Scorer] = [:]

  init(matches: Matches) { self.matches = matches }

  func scorer(of kind: Class) throws -> Scorer {
    if let known = scorers[kind] { return known }
    let words = try (0..<matches.wordCount).map {
      try kind == .wholeWord ? best($0) : presence(of: $0, upTo: kind.limit)
    }
    if kind == .wholeWord { closest = words.map(\.closeness) }
    let scorer = BM25(
      terms: words.map(\.term),
      pairs: kind == .wholeWord ? pairs(in: words.map(\.alternatives)) : [], finder: matches.finder)
    let made = (scorer, RecordSet(unionOf: words.map(\.term.records)))
    scorers[kind] = made
    return made
  }

  /// A word in full and in its other forms, where each occurrence counts. If no record has it so,
  /// it is whatever comes closest.
  private func best(_ word: Int) throws -> Scored {
    let whole = matches.plan.words[word].alternatives(upTo: .inflected).map(\.finished)
    var (seen, counted) = (Set<[Pattern]>(), [BM25.Part]())
    for each in whole
    where each.reading.patterns[0].extent == .whole && seen.insert(each.reading.patterns).inserted {
      for field in each.fields.intersection(matches.searchedFields) {
        let postings = try matches.finder.postings(of: each.reading.patterns, inField: field)
        counted.append(
          BM25.Part(field: field, records: try postings.records(in: .field(field)), word: postings))
      }
    }
    let term = BM25.Word(parts: counted)
    var limit: Closeness? = term.records.isEmpty ? .inflected : nil
    while let current = limit {
      let scored = try presence(of: word, upTo: current)
      guard scored.term.records.isEmpty else { return scored }
      limit = try matches.closeness(after: current)
    }
    return (whole, term, .asTyped)
  }

  /// A word as one term, which counts once in each field that has any of its alternatives.
  private func presence(of word: Int, upTo limit: Closeness) throws -> Scored {
    let planned = try matches.plan(upTo: limit).words[word]
    let needed = planned.fewestSelectiveAlternatives(upTo: limit)
    let parts = try matches.searchedFields.map {
      BM25.Part(field: $0, records: try matches.records(with: needed, at: .field($0)), word: nil)
    }
    return (planned.selectiveAlternatives(upTo: limit), BM25.Word(parts: parts), limit)
  }

  private func pairs(in row: [[Alternative]]) -> [BM25.Pair] {
    let (words, proximity, fields) = (
      matches.plan.words, Proximity(matches: matches), matches.searchedFields
    )
    // The pairs of characters that stand in for the words of a sentence share its source.
    return row.indices.dropLast().filter {
      words[$0].typed.source.upperBound <= words[$0 + 1].typed.source.lowerBound
    }.map { first in
      BM25.Pair(first: first) { records in
        RecordSet(
          unionOf: try fields.map {
            try proximity.records(among: records, withInARow: first..<first + 2, inField: $0) {
              row[$0]
            }
          })
      }
    }
  }
}
