import InklingText

/// The sets of records that the words of one query match. Each is worked out when it is first
/// needed, and so is the plan with corrections, which most keystrokes fill their page without.
final class Matches {
  private struct Answer {
    let word: Int
    let limit: Closeness
    let place: Place
    /// An answer holds for the finders with this cache, which may know only some records.
    let source: TermCache
    let records: RecordSet
  }

  /// The plan without corrections.
  let plan: Plan
  let finder: PostingsFinder
  let vocabulary: Vocabulary
  let everyRecord: RecordSet
  /// Whether the user may still be typing the last word.
  let isUnfinished: Bool
  /// Whether more may be typed. Only closing quotes say otherwise.
  let mayGoOn: Bool
  private let allowsTypos: Bool
  private let mendsFirstLetters: Bool
  private var correctedPlan: Plan?
  private var answers: [Answer] = []

  init(
    _ plan: Plan, of query: SearchQuery, finder: PostingsFinder, vocabulary: Vocabulary,
    everyRecord: RecordSet
  ) {
    (self.plan, self.finder, self.vocabulary, self.everyRecord) = (
      plan, finder, vocabulary, everyRecord
    )
    allowsTypos = query.allowsTypos && plan.scope.allowsTypos
    mendsFirstLetters = query.effectiveLeniency.contains(.firstLetter)
    isUnfinished = plan.words.last?.typed.isUnfinished == true
    mayGoOn = isUnfinished || plan.words.last?.typed.isQuoted == false
    answers.reserveCapacity(12)
  }

  var wordCount: Int { plan.words.count }
  var searchedFields: FieldSet { plan.scope.searched }
  /// The plan that has every alternative by which any record has been found.
  var widestPlan: Plan { correctedPlan ?? plan }

  /// The plan that has all the alternatives up to some cost.
  func plan(upTo limit: Closeness) throws -> Plan {
    guard limit > .insideWord, allowsTypos else { return plan }
    if let correctedPlan { return correctedPlan }
    let findsLittle =
      try mendsFirstLetters
      && records(among: everyRecord, upTo: .insideWord).count < Thresholds.enoughMatches
    let corrected = try Corrector(vocabulary: vocabulary, finder: finder).plan(
      correcting: plan, doubtsFirstLetters: findsLittle)
    correctedPlan = corrected
    return corrected
  }

  /// The class of matches that comes after another, if a match can be in any.
  func closeness(after closeness: Closeness) throws -> Closeness? {
    guard closeness >= .insideWord else { return .insideWord }
    let mostEdits = try plan(upTo: .loosest).words.reduce(0) { $0 + $1.mostEdits }
    return closeness.edits < min(mostEdits, Closeness.loosest.edits)
      ? .corrected(edits: closeness.edits + 1) : nil
  }

  /// Those of some records that have every word, at least as closely as `limit` when taken together.
  /// At the start of the title, that is asked of the first word, and the others may follow it.
  func records(among records: RecordSet, upTo limit: Closeness, at place: Place = .anywhere) throws
    -> RecordSet
  {
    guard limit.edits == 0 || limit == .loosest || wordCount == 1 else {
      return try self.records(among: records, withEditsUpTo: limit.edits, at: place)
    }
    var left = records
    for word in 0..<wordCount {
      left = try self.records(among: left, withWord: word, upTo: limit, at: place.ofWord(word))
    }
    return left
  }

  /// The records that have one word.
  func records(withWord word: Int, upTo limit: Closeness, at place: Place = .anywhere) throws
    -> RecordSet
  {
    try records(withWord: word, upTo: limit, at: place, among: nil)
  }

  /// Those of some records that have one word.
  func records(among records: RecordSet, withWord word: Int, upTo limit: Closeness, at place: Place)
    throws -> RecordSet
  {
    guard !records.isEmpty else { return records }
    return try records.intersection(
      self.records(withWord: word, upTo: limit, at: place, among: records))
  }

  /// The records that have any of some alternatives.
  func records(with alternatives: some Sequence<Alternative>, at place: Place = .anywhere) throws
    -> RecordSet
  {
    try finder.records(with: alternatives, at: place, in: searchedFields)
  }

  /// Those of some records that have any of some alternatives.
  func records(
    among records: RecordSet, with alternatives: some Sequence<Alternative>, at place: Place
  ) throws -> RecordSet {
    guard !records.isEmpty else { return records }
    return try records.intersection(
      finder.narrowed(to: records).records(with: alternatives, at: place, in: searchedFields))
  }

  /// Those of some records in which the last word is a whole word, and not just the start of one.
  func records(among records: RecordSet, finishingLastWordUpTo limit: Closeness, at place: Place)
    throws -> RecordSet
  {
    guard !records.isEmpty, wordCount > 0 else { return RecordSet() }
    let spellings = try plan(upTo: limit).words[wordCount - 1].spellings
    var union = RecordSet.Union()
    let finder = finder.narrowed(to: records)
    for spelling in spellings where spelling.cost <= limit {
      for field in place.fields(
        among: plan.scope.fields(for: spelling.cost).intersection(searchedFields))
      {
        union.add(
          try records.intersection(
            finder.postings(of: Term(.word, spelling.key)).records(in: .field(field))))
      }
    }
    return union.records
  }

  /// The records that have any of the words.
  func recordsWithAnyWord(upTo limit: Closeness) throws -> RecordSet {
    try records(
      with: plan(upTo: limit).words.flatMap { $0.selectiveAlternatives(upTo: limit).needed })
  }

  /// The records that have any of some other words, as those are typed.
  func records(withAnyOf others: [QueryWord]) throws -> RecordSet {
    guard !others.isEmpty else { return RecordSet() }
    return try records(
      with: Plan(ofTyped: others, in: plan.scope).words.flatMap { $0.alternatives(upTo: .asTyped) })
  }

  /// Shares some edits out among the words.
  private func records(among records: RecordSet, withEditsUpTo budget: Int, at place: Place) throws
    -> RecordSet
  {
    let words = try plan(upTo: .loosest).words
    // For each number of edits, the records that have the words so far with no more than that.
    var within = [RecordSet](repeating: records, count: budget + 1)
    for word in words.indices where !within[budget].isEmpty {
      for edits in (word == words.count - 1 ? budget...budget : 0...budget).reversed() {
        var union = RecordSet.Union()
        let most = min(edits, words[word].mostEdits)
        for own in word == 0 ? most...most : 0...most {
          union.add(
            try self.records(
              among: within[edits - own], withWord: word, upTo: .corrected(edits: own),
              at: place.ofWord(word)))
        }
        within[edits] = union.records
      }
    }
    return within[budget]
  }

  /// The records that have one word. With `candidates`, the answer may hold for those alone.
  private func records(
    withWord word: Int, upTo asked: Closeness, at place: Place, among candidates: RecordSet?
  ) throws -> RecordSet {
    let alternatives = try plan(upTo: asked).words[word].alternatives
    // Several limits often come to the same alternatives.
    guard
      let limit = alternatives.indices.last(where: { alternatives[$0].isNeeded(upTo: asked) }).map({
        alternatives[$0].cost
      })
    else {
      return RecordSet()
    }
    func answer(from source: TermCache) -> RecordSet? {
      answers.lastIndex {
        $0.word == word && $0.limit == limit && $0.place == place && $0.source === source
      }.map { answers[$0].records }
    }
    if let known = answer(from: finder.cache) { return known }
    let finder = try candidates.flatMap { word > 0 ? try self.finder.opening($0) : nil } ?? finder
    if finder.open != nil, let known = answer(from: finder.cache) { return known }
    let records = try finder.records(
      with: alternatives.lazy.filter { $0.isNeeded(upTo: limit) }, at: place, in: searchedFields)
    answers.append(
      Answer(word: word, limit: limit, place: place, source: finder.cache, records: records))
    return records
  }
}
