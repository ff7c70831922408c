/// A word or a quoted phrase in a query.
package struct QueryWord: Equatable, Sendable {
  /// The fewest letters that are looked for inside a word.
  package static let shortestInsideMatch: Int = 3

  /// The ways to satisfy the word. Any one will do.
  package var readings: [Reading]
  /// The word's parts run together, in each of its folded forms.
  package var keys: [Key]
  /// Further readings that end in so short a prefix that only titles are searched for them.
  package var titleReadings: [Reading] = []
  /// What may stand for it, besides its keys, in a title that equals the query.
  package var titleKeys: [Key] = []
  /// The parts that were typed with accents or leading punctuation, as they were typed.
  package var marks: [Pattern] = []
  /// The web or mail address that it seems to be, run together and without its scheme and `www.`.
  package var address: Key?
  /// Whether the user may still be typing it.
  package var isUnfinished: Bool = false
  package var isQuoted: Bool = false
  /// Whether it is outside quotes and has a letter, and so may stand for a longer word.
  package var isShortenable: Bool = false
  /// Whether it is letters outside quotes, and so may hold a typo.
  package var isCorrectable: Bool = false
  /// Whether it is letters and digits that are looked for inside words too.
  package var mayBeInside: Bool = false
  /// Whether it has several parts.
  package var isCompound: Bool = false
  /// Whether it is a run of an unspaced script outside quotes, and so may be several words.
  package var isUnspaced: Bool = false
  /// The number of the text field that it must be in, if the query names one.
  package var field: Int?
  /// The words that `OR` joins it with, itself included. A record needs only one of them.
  package var disjunction: Range<Int>?
  /// Where it is in the query, in UTF-8 offsets.
  package var source: Range<Int>

  /// One of its keys as a whole word, or as the start of one if the user may still be typing.
  package func pattern(of key: Key) -> Pattern { Pattern(key, isUnfinished ? .prefix : .whole) }

  /// Only letters and digits outside quotes are looked for inside words, or are correctable.
  fileprivate var mayBeInitials: Bool {
    AnalyzedText.initialsLengths.contains(keys[0].letterCount) && (isCorrectable || mayBeInside)
  }
}

extension QueryWord {
  /// All of a text as one finished phrase, if it has any words. Nothing in it is an operator.
  package init?(phrase: String, analyzer: inout Analyzer) {
    let text = analyzer.analyze(phrase)
    guard !text.parts.isEmpty else { return nil }
    self = text.queryWord(for: Clause(parts: text.parts.indices, isQuoted: true, isExcluded: false))
  }
}

/// What the text in a search field asks for. Every text has a meaning, so parsing cannot fail.
package struct ParsedQuery: Equatable, Sendable {
  /// The words that a record must have.
  package var words: [QueryWord] = []
  /// The words that it must not have.
  package var exclusions: [QueryWord] = []
  /// The number of parts in all of them, which is what the cost of a search grows with.
  package var partCount: Int = 0

  /// Queries with more parts are not respelled, which takes time in the square of their number.
  private static let mostRespelledParts: Int = 64

  /// With `allowsRespellings`, numbers, signs and addresses are also read as they may be written
  /// otherwise.
  package init(_ text: String, analyzer: inout Analyzer, allowsRespellings: Bool = true) {
    let language = allowsRespellings ? analyzer.rules.language : nil
    self = analyzer.withAnalysis(of: text) { ParsedQuery($0, respellingIn: language) }
  }

  private init(_ text: AnalyzedText, respellingIn language: String?) {
    if text.parts.isEmpty {
      text.forEachPunctuationRun { words.append(text.literal($0)) }
      partCount = words.count
      return
    }
    let clauses = text.clauses
    words.reserveCapacity(clauses.count)
    for clause in clauses {
      let word = text.queryWord(for: clause)
      if clause.isExcluded { exclusions.append(word) } else { words.append(word) }
      // A sentence in an unspaced script is one word, however many characters it has.
      partCount += max(1, text.parts[clause.parts].count { $0.kind == .alphanumeric })
    }
    joinDigitGroups()
    guard let language, partCount <= Self.mostRespelledParts else { return }
    var respeller = Respeller(
      words, from: exclusions.isEmpty ? clauses : clauses.filter { !$0.isExcluded }, in: text)
    respeller.respell(in: language)
    words = respeller.words
  }

  /// Lets each word also be the initials of some words, in the fields that have those.
  package mutating func addInitials() {
    for index in words.indices where words[index].mayBeInitials {
      let pattern = Pattern(Token.Kind.initials.marking(words[index].keys[0]), .prefix)
      words[index].readings.append(Reading([pattern], .respelled))
    }
  }

  /// Lets a record have either of two neighbouring words. They are then no longer read as one number.
  package mutating func joinByOr(_ first: Int, _ second: Int) {
    let joined = (words[first].disjunction?.lowerBound ?? first)..<second + 1
    for word in joined { words[word].disjunction = joined }
    let shared = words[first].readings.dropFirst().filter(
      words[second].readings.dropFirst().contains)
    for word in words.indices where words[first].keys != words[second].keys {
      words[word].readings =
        [words[word].readings[0]] + words[word].readings.dropFirst().filter { !shared.contains($0) }
    }
  }

  /// Stands in for splitting an unspaced sentence into words, where any word may match: each pair
  /// of neighbouring characters becomes a word.
  package mutating func addCharacterPairs() {
    for word in words where word.isUnspaced && word.readings[0].patterns.count > 2 {
      let patterns = word.readings[0].patterns
      words += zip(patterns, patterns.dropFirst()).prefix(maximumKeyLength).map {
        QueryWord(readings: [Reading([$0, $1])], keys: [$0.key + $1.key], source: word.source)
      }
    }
  }

  /// Lets `202 555 0143` also match the number written without spaces.
  private mutating func joinDigitGroups() {
    let isNumber = { (word: QueryWord) in word.keys[0].allSatisfy(\.isDigit) }
    guard words.count(where: isNumber) > 1 else { return }
    for run in words.indices.split(whereSeparator: { !isNumber(words[$0]) }) where run.count > 1 {
      let digits = Key(run.flatMap { words[$0].keys[0] })
      guard digits.count >= AnalyzedText.groupedNumberLength else { continue }
      let isUnfinished = run.contains { words[$0].isUnfinished }
      let joined = Reading([Pattern(digits, isUnfinished ? .prefix : .whole)])
      for index in run { words[index].readings.append(joined) }
    }
  }
}
