import InklingText

/// Makes a query's second plan, which has its guesses too. Each leniency proposes candidates, and a
/// ``Scale`` weighs them all alike. It looks at the whole index, so it does not depend on filters.
struct Guesser {
  let query: SearchQuery
  /// Its text, with spaces for the operators.
  let text: String
  let layout: Layout
  let vocabulary: Vocabulary

  private var lexicon: Lexicon { vocabulary.lexicon }
  private var leniency: Leniency { query.effectiveLeniency }

  /// `matchCount` is the number of records that have the words as they were typed.
  func plan(extending plan: Plan, matchCount: Int) throws -> Plan {
    var draft = Plan.Draft(extending: plan)
    let allowsTypos = query.allowsTypos && plan.scope.allowsTypos
    var candidates: [Candidate] = []
    for word in plan.words.indices where !plan.words[word].typed.isQuoted {
      let typed = plan.words[word].typed
      let scale = try Scale(
        for: typed, vocabulary: vocabulary,
        isAlone: plan.words.count == typed.disjunction?.count ?? 1,
        hasMatches: matchCount > 0 || query.order.isByRelevance)
      candidates.removeAll(keepingCapacity: true)
      try addVariants(of: typed, in: plan.scope, allowsTypos: allowsTypos, to: &candidates)
      if allowsTypos {
        try addCorrections(
          of: word, in: plan, scale: scale, matchCount: matchCount, to: &candidates)
      }
      try scale.weigh(candidates, withEndings: leniency.contains(.inflections)) {
        draft.add($0, $1, cost: $2, at: word)
      }
    }
    if leniency.contains(.smallWords), matchCount == 0, plan.words.count > 1,
      case let last = plan.words.count - 1, plan.words[last].typed.keys[0].letterCount > 1,
      vocabulary.languages.mayOmit(last, of: plan.words.map(\.typed))
    {
      draft.omit(last, .unlikely)
    }
    return draft.finished()
  }

  private func addVariants(
    of typed: QueryWord, in scope: FieldScope, allowsTypos: Bool, to candidates: inout [Candidate]
  ) throws {
    let variants = Variants(vocabulary: vocabulary, layout: layout, typed: typed)
    variants.addInsideWords(to: &candidates)
    if leniency.contains(.spellings) {
      try variants.addOtherSpellings(withEndings: leniency.contains(.inflections), to: &candidates)
    }
    if leniency.contains(.inflections) {
      try variants.addOtherForms(to: &candidates)
      try variants.addCompounds(in: scope.all.subtracting(scope.inside), to: &candidates)
    }
    if allowsTypos { try variants.addSoundAlikes(to: &candidates) }
  }

  private func addCorrections(
    of word: Int, in plan: Plan, scale: Scale, matchCount: Int, to candidates: inout [Candidate]
  ) throws {
    let (typed, respacer) = (plan.words[word].typed, Respacer(vocabulary: vocabulary))
    if typed.isUnspaced { respacer.addCuts(of: typed, to: &candidates) }
    if word + 1 < plan.words.count, typed.disjunction?.contains(word + 1) != true {
      try respacer.addJoins(of: typed, with: plan.words[word + 1].typed, to: &candidates)
    }
    if matchCount == 0 {
      try Retyper(lexicon: lexicon, text: text, words: plan.words.map(\.typed))
        .addRetypings(at: word, to: &candidates)
    }
    try respacer.addSplits(of: typed, isKnown: scale.isKnown, to: &candidates)
    guard scale.takesCorrections else { return }
    let corrector = Corrector(vocabulary: vocabulary, typed: typed, isKnown: scale.isKnown)
    try corrector.addTypos(
      doubtingFirstLetter: leniency.contains(.firstLetter) && matchCount < Thresholds.enoughMatches,
      to: &candidates)
    if !scale.isKnown, leniency.contains(.inflections) {
      try corrector.addTyposWithEndings(to: &candidates)
    }
  }
}

extension Plan.Draft {
  /// Lets a candidate satisfy the words from one on, which share its cost.
  fileprivate mutating func add(
    _ candidate: Candidate, _ closeness: Closeness, cost: Float, at first: Int
  ) {
    let guess = Guess(candidate.kind, cost: cost / Float(candidate.wordCount))
    let allowed = scope.fields(for: guess)
    let alternative = Alternative(
      reading: Reading(candidate.patterns, closeness, guess: guess), companion: candidate.companion,
      words: first..<first + candidate.wordCount,
      fields: candidate.fields.map { guess.typoCount > 0 ? $0.intersection(allowed) : $0 }
        ?? allowed)
    for word in alternative.words { add(alternative, to: word) }
    guard candidate.wordCount == 1, let word = alternative.pattern, word.extent == .whole else {
      return
    }
    add(Plan.Spelling(key: word.key, closeness: closeness, guess: guess), to: first)
  }
}
