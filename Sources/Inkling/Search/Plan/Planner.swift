import InklingText

/// Makes the plan of a query without its corrections. Each leniency is a stage that adds
/// alternatives to the draft.
struct Planner {
  let query: SearchQuery
  let layout: Layout
  let vocabulary: Vocabulary
  /// The app's own forms of words.
  let wordForms: (@Sendable (String) -> [String])?

  private var lexicon: Lexicon { vocabulary.lexicon }

  func plan(for words: [QueryWord], in scope: FieldScope) throws -> Plan {
    var draft = Plan.Draft(of: words, in: scope)
    for word in words.indices {
      try addReadings(of: word, in: words, to: &draft)
      try addLongerWords(of: word, in: words, to: &draft)
      try addOtherForms(of: words[word], at: word, to: &draft)
      addSuppliedForms(of: words[word], at: word, to: &draft)
    }
    try addSynonyms(of: words, to: &draft)
    return draft.finished()
  }

  /// The word as it was typed, and as numbers and signs are otherwise written.
  private func addReadings(of word: Int, in words: [QueryWord], to draft: inout Plan.Draft) throws {
    let typed = words[word]
    for reading in typed.readings {
      let alternative = draft.alternative(reading, for: Self.span(of: reading, at: word, in: words))
      guard try mayBeConfined(reading, of: typed),
        let (inTitle, anywhere) = try vocabulary.confiningCommonPrefix(of: alternative)
      else {
        draft.add(alternative, to: word)
        continue
      }
      draft.add(inTitle, to: word)
      draft.add(anywhere, to: word)
    }
    for reading in typed.titleReadings {
      draft.add(Alternative(reading: reading, words: word..<word + 1, fields: .title), to: word)
    }
    for key in typed.keys { draft.add(Plan.Spelling(key: key, cost: .asTyped), to: word) }
    for key in typed.titleKeys { draft.add(Plan.Spelling(key: key, cost: .asTyped), to: word) }
  }

  /// The words that share a reading, as the groups of a number share the number without its spaces.
  private static func span(of reading: Reading, at word: Int, in words: [QueryWord]) -> Range<Int> {
    func sharesWithNext(_ word: Int) -> Bool {
      words[word].keys != words[word + 1].keys && words[word].readings.contains(reading)
        && words[word + 1].readings.contains(reading)
    }
    var (first, last) = (word, word)
    while first > 0, sharesWithNext(first - 1) { first -= 1 }
    while last + 1 < words.count, sharesWithNext(last) { last += 1 }
    return first..<last + 1
  }

  /// Whether a reading is some common parts and then a prefix, as `3-n` is.
  private func mayBeConfined(_ reading: Reading, of word: QueryWord) throws -> Bool {
    guard !word.isQuoted, !word.isUnspaced, reading.patterns.count > 1,
      reading.patterns.last?.extent == .prefix
    else { return false }
    return try reading.patterns.dropLast().allSatisfy {
      try lexicon.counts(of: $0.key).rest >= Thresholds.commonHead
    }
  }

  /// A word that the user has moved on from may be the start of a longer one. A space after the
  /// last word says that it is whole, unless the index has no such word.
  private func addLongerWords(of word: Int, in words: [QueryWord], to draft: inout Plan.Draft)
    throws
  {
    let typed = words[word]
    guard query.effectiveLeniency.contains(.unfinishedWords), typed.isShortenable,
      !typed.isUnfinished,
      try word < words.count - 1
        || !typed.keys.contains(where: { try lexicon.contains(Pattern($0, .whole)) })
    else { return }
    for key in typed.keys { draft.add(Pattern(key, .prefix), .shortened, to: word) }
  }

  private func addOtherForms(of typed: QueryWord, at word: Int, to draft: inout Plan.Draft) throws {
    guard query.effectiveLeniency.contains(.inflections), typed.isCorrectable,
      let inflections = layout.inflections
    else { return }
    var forms = try vocabulary.forms(of: typed.keys[0], by: inflections)
    for key in typed.keys.dropFirst() {
      forms = try (forms + vocabulary.forms(of: key, by: inflections)).uniqued()
    }
    let isGuess = try isMisspelling(typed.keys[0], withForms: forms, by: inflections)
    for form in forms {
      draft.add(Pattern(form, .whole), isGuess ? .corrected(edits: 1) : .inflected, to: word)
      if !isGuess { draft.add(Plan.Spelling(key: form, cost: .inflected), to: word) }
    }
  }

  /// Whether a word that the index lacks is more likely one typo from a word than derived from its
  /// forms, as `sensative` is. Those then count as corrections too.
  private func isMisspelling(_ key: Key, withForms forms: [Key], by inflections: Inflections) throws
    -> Bool
  {
    guard query.allowsTypos, !forms.isEmpty, key.letterCount >= Thresholds.lettersForOneEdit,
      try !lexicon.contains(Pattern(key, .prefix)), inflections.isDerived(key)
    else { return false }
    return try vocabulary.neighbours(of: key, within: 1).contains {
      $0.pattern.extent == .whole && !forms.contains($0.pattern.key)
    }
  }

  /// The app has asked for its own forms, so only a query's own choice turns them off.
  private func addSuppliedForms(of typed: QueryWord, at word: Int, to draft: inout Plan.Draft) {
    guard let wordForms, !typed.isQuoted, query.leniency?.contains(.inflections) != false else {
      return
    }
    for form in wordForms(typed.keys[0].text).compactMap(layout.phrase)
    where form.keys != typed.keys {
      draft.add(form, .inflected, for: word..<word + 1)
    }
  }

  private func addSynonyms(of words: [QueryWord], to draft: inout Plan.Draft) throws {
    for entry in query.synonyms.thesaurus(for: layout)?.entries(in: words) ?? [] {
      // Every later stage works on each alternative, and most of a large group is in no record.
      for synonym in entry.synonyms
      where try synonym.readings.contains(where: { try $0.patterns.allSatisfy(lexicon.contains) }) {
        draft.add(synonym, .synonym, for: Range(entry.words))
      }
    }
  }
}

extension Plan.Draft {
  /// Lets a phrase stand for a span of words.
  fileprivate mutating func add(_ phrase: QueryWord, _ cost: Closeness, for span: Range<Int>) {
    for reading in phrase.readings { add(Reading(reading.patterns, cost), for: span) }
    for key in phrase.keys where span.count == 1 {
      add(Plan.Spelling(key: key, cost: cost), to: span.lowerBound)
    }
  }
}

extension Plan {
  /// The plan of some words as they were typed, which takes no index.
  init(ofTyped words: [QueryWord], in scope: FieldScope) {
    var draft = Draft(of: words, in: scope)
    for (word, typed) in words.enumerated() {
      for reading in typed.readings { draft.add(reading, for: word..<word + 1) }
    }
    self = draft.finished()
  }
}
