import InklingText

/// The sets of records that the words of one query match. Each is worked out when it is first
/// needed, and so is the plan with guesses, which a page that is full of sure matches never needs.
final class Matches {
  private struct Answer {
    let word: Int
    let limit: Closeness
    let place: Place
    /// An answer holds for the finders with this cache, which may know only some records.
    let source: TermCache
    let records: RecordSet
  }

  /// The plan without guesses.
  let plan: Plan
  let finder: PostingsFinder
  let everyRecord: RecordSet
  /// Whether the user may still be typing the last word.
  let isUnfinished: Bool
  /// Whether more may be typed. Only closing quotes say otherwise.
  let mayGoOn: Bool
  private let guesser: Guesser
  private var planWithGuesses: Plan?
  private var answers: [Answer] = []

  init(_ plan: Plan, guesser: Guesser, finder: PostingsFinder, everyRecord: RecordSet) {
    (self.plan, self.guesser, self.finder, self.everyRecord) = (plan, guesser, finder, everyRecord)
    isUnfinished = plan.words.last?.typed.isUnfinished == true
    mayGoOn = isUnfinished || plan.words.last?.typed.isQuoted == false
    answers.reserveCapacity(12)
  }

  var vocabulary: Vocabulary { guesser.vocabulary }
  var wordCount: Int { plan.words.count }
  var searchedFields: FieldSet { plan.scope.searched }
  /// The plan that has every alternative by which any record has been found.
  var widestPlan: Plan { planWithGuesses ?? plan }

  /// The plan that has all the alternatives up to some closeness.
  func plan(upTo limit: Closeness) throws -> Plan {
    guard limit.isGuess else { return plan }
    if let planWithGuesses { return planWithGuesses }
    let wider = try guesser.plan(
      extending: plan, matchCount: records(among: everyRecord, upTo: .asTyped).count)
    planWithGuesses = wider
    return wider
  }

  /// The next class of matches that a record can be in. The first takes in all up to a shortened word.
  func closeness(after closeness: Closeness) throws -> Closeness? {
    var next = Closeness(rawValue: max(closeness, .shortened).rawValue + 1)
    while let limit = next, try !plan(upTo: limit).offers(limit) {
      next = Closeness(rawValue: limit.rawValue + 1)
    }
    return next
  }

  /// Those of some records that have every word at least as closely as `limit`. At the start of the
  /// title, that is asked of the first word that they must have, and the others may follow it.
  func records(among records: RecordSet, upTo limit: Closeness, at place: Place = .anywhere) throws
    -> RecordSet
  {
    var (left, count) = (records, 0)
    for word in 0..<wordCount where try !left.isEmpty && !mayOmit(word, upTo: limit) {
      left = try left.intersection(
        self.records(withWord: word, upTo: limit, at: place.ofWord(count), among: left))
      count += 1
    }
    return left
  }

  /// The records that have one word.
  func records(withWord word: Int, upTo limit: Closeness, at place: Place = .anywhere) throws
    -> RecordSet
  {
    try records(withWord: word, upTo: limit, at: place, among: nil)
  }

  /// Those of some records that have one word, or may lack it.
  func records(among records: RecordSet, withWord word: Int, upTo limit: Closeness, at place: Place)
    throws -> RecordSet
  {
    guard !records.isEmpty, try !mayOmit(word, upTo: limit) else { return records }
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
    for spelling in spellings where spelling.closeness <= limit && !spelling.key.isEmpty {
      for field in place.fields(
        among: plan.scope.fields(for: spelling.guess).intersection(searchedFields))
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
      with: plan(upTo: limit).words.flatMap { $0.fewestSelectiveAlternatives(upTo: limit) })
  }

  /// The records that have any of some other words, as those are typed.
  func records(withAnyOf others: [QueryWord]) throws -> RecordSet {
    guard !others.isEmpty else { return RecordSet() }
    return try records(
      with: Plan(ofTyped: others, in: plan.scope).words.flatMap { $0.alternatives(upTo: .asTyped) })
  }

  private func mayOmit(_ word: Int, upTo limit: Closeness) throws -> Bool {
    try limit >= .omitted && plan(upTo: limit).words[word].mayBeOmitted(upTo: limit)
  }

  /// The records that have one word. With `candidates`, the answer may hold for those alone.
  private func records(
    withWord word: Int, upTo asked: Closeness, at place: Place, among candidates: RecordSet?
  ) throws -> RecordSet {
    let alternatives = try plan(upTo: asked).words[word].alternatives
    // Several limits often come to the same alternatives.
    guard
      let limit = alternatives.indices.last(where: { alternatives[$0].isNeeded(upTo: asked) }).map({
        alternatives[$0].closeness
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
