import InklingText

/// Makes the plan of a query without its guesses. Each leniency is a stage that adds alternatives
/// to the draft.
struct Planner {
  let query: SearchQuery
  let layout: Layout
  let vocabulary: Vocabulary
  /// The app's own forms of words.
  let wordForms: (@Sendable (String) -> [String])?

  private var lexicon: Lexicon { vocabulary.lexicon }
  private var leniency: Leniency { query.effectiveLeniency }

  func plan(for words: [QueryWord], in scope: FieldScope) throws -> Plan {
    var draft = Plan.Draft(of: words, in: scope)
    for word in words.indices {
      addReadings(of: word, in: words, to: &draft)
      try addEquivalents(of: word, in: words, to: &draft)
      try addLongerWords(of: word, in: words, to: &draft)
      try addUsualSpelling(of: words[word], at: word, to: &draft)
      try addOtherForms(of: words[word], at: word, to: &draft)
      addSuppliedForms(of: words[word], at: word, to: &draft)
    }
    try addSynonyms(of: words, to: &draft)
    if leniency.contains(.smallWords) {
      // The last word may be the start of another, or end a name as in `vitamin a`.
      for word in words.indices.dropLast() where vocabulary.languages.mayOmit(word, of: words) {
        draft.omit(word, .omitted)
      }
    }
    return draft.finished()
  }

  /// The word as it was typed, and as numbers and signs are otherwise written.
  private func addReadings(of word: Int, in words: [QueryWord], to draft: inout Plan.Draft) {
    let typed = words[word]
    for reading in typed.readings {
      let span = Self.span(of: reading, at: word, in: words)
      draft.add(Alternative(reading: reading, words: span, fields: draft.scope.all), to: word)
    }
    for reading in typed.titleReadings { draft.add(reading, for: word..<word + 1, in: .title) }
    for key in typed.keys { draft.add(Plan.Spelling(key: key, closeness: .asTyped), to: word) }
    for key in typed.titleKeys { draft.add(Plan.Spelling(key: key, closeness: .asTyped), to: word) }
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

  /// Numbers in words and in Roman numerals, and abbreviations.
  private func addEquivalents(of first: Int, in words: [QueryWord], to draft: inout Plan.Draft)
    throws
  {
    guard leniency.contains(.spellings) else { return }
    var key = Key()
    for last in first..<min(first + 2, words.count) {
      // Only a number in words is made of two.
      let isOneWord = last == first && !words[first].isCompound
      guard !words[last].isQuoted, isOneWord || words[last].isCorrectable else { return }
      guard last == first || words[first].disjunction?.contains(last) != true else { return }
      if last > first { key.append(UInt8(ascii: " ")) }
      key += words[last].keys[0]
      // By relevance, a record need not have the other words that would vouch for an ambiguous one.
      let hasContext = words.count > last - first + 1 && !query.order.isByRelevance
      for entry in vocabulary.languages.equivalents[key] where !entry.isAmbiguous || hasContext {
        let patterns = entry.words.map { Pattern($0, .whole) }
        guard try patterns.allSatisfy(lexicon.contains) else { continue }
        // The numerals I, V and X are other things nearly everywhere but at the end of a name.
        let isLetter = entry.isAmbiguous && [key, entry.words[0]].contains { $0.isOneLetter }
        guard !isLetter || first > 0 else { continue }
        draft.add(Reading(patterns, .respelled), for: first..<last + 1, in: isLetter ? .title : nil)
        if last == first {
          draft.add(Plan.Spelling(key: Key(entry.words.joined()), closeness: .respelled), to: first)
        }
      }
    }
  }

  /// A word that the user has moved on from may be the start of a longer one. A space after the
  /// last word says that it is whole, unless the index has no such word.
  private func addLongerWords(of word: Int, in words: [QueryWord], to draft: inout Plan.Draft)
    throws
  {
    let typed = words[word]
    guard leniency.contains(.unfinishedWords), typed.isShortenable, !typed.isUnfinished,
      try word < words.count - 1
        || !typed.keys.contains(where: { try lexicon.contains(Pattern($0, .whole)) })
    else { return }
    for key in typed.keys { draft.add(Pattern(key, .prefix), .shortened, to: word) }
  }

  /// A misspelling can have another word's stem by chance. So the forms of a word that the index lacks
  /// are left to be weighed against its corrections.
  private func addOtherForms(of typed: QueryWord, at word: Int, to draft: inout Plan.Draft) throws {
    guard leniency.contains(.inflections), typed.isCorrectable else { return }
    // Relevance counts each form, even one that the prefix finds.
    let extent: Pattern.Extent = typed.isUnfinished && !query.order.isByRelevance ? .prefix : .whole
    for key in typed.keys {
      let forms = try vocabulary.forms(of: key, extent)
      guard !forms.isEmpty, try lexicon.contains(typed.pattern(of: key)) else { continue }
      for form in forms {
        draft.add(Pattern(form.key, .whole), .inflected, to: word)
        draft.add(Plan.Spelling(key: form.key, closeness: .inflected), to: word)
      }
    }
  }

  private func addUsualSpelling(of typed: QueryWord, at word: Int, to draft: inout Plan.Draft)
    throws
  {
    guard query.allowsTypos, draft.scope.allowsTypos,
      let usual = try Corrector(vocabulary: vocabulary, typed: typed, isKnown: true).usualSpelling()
    else { return }
    let guess = Guess(usual.kind, cost: usual.cost)
    draft.add(Reading(usual.patterns, .corrected, guess: guess), for: word..<word + 1)
    draft.add(
      Plan.Spelling(key: usual.patterns[0].key, closeness: .corrected, guess: guess), to: word)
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
    guard let thesaurus = query.synonyms.thesaurus(for: layout) else { return }
    let languages = leniency.contains(.inflections) ? vocabulary.languages : nil
    for entry in try thesaurus.entries(in: words, inflectedIn: languages) {
      for synonym in entry.synonyms {
        // Every later stage works on each alternative, and most of a large group is in no record.
        for phrase in try [synonym] + (languages == nil ? [] : otherForms(of: synonym))
        where try phrase.readings.contains(where: { try $0.patterns.allSatisfy(lexicon.contains) })
        {
          draft.add(phrase, .synonym, for: entry.words)
        }
      }
    }
  }

  /// A phrase with each other ending of its last word.
  private func otherForms(of phrase: QueryWord) throws -> [QueryWord] {
    let patterns = phrase.readings[0].patterns
    let start = patterns.dropLast().map(\.key.text).joined(separator: " ")
    return try vocabulary.forms(of: patterns[patterns.count - 1].key).filter { !$0.isDerived }
      .compactMap { layout.phrase("\(start) \($0.key.text)") }
  }
}

extension Plan.Draft {
  /// Lets a phrase stand for a span of words.
  fileprivate mutating func add(_ phrase: QueryWord, _ closeness: Closeness, for span: Range<Int>) {
    for reading in phrase.readings { add(Reading(reading.patterns, closeness), for: span) }
    for key in phrase.keys where span.count == 1 {
      add(Plan.Spelling(key: key, closeness: closeness), to: span.lowerBound)
    }
  }
}

extension Key {
  fileprivate var isOneLetter: Bool { count == 1 && !self[0].isDigit }
}

extension Plan {
  /// The plan of some words as they were typed, and perhaps inside words. It takes no index.
  init(ofTyped words: [QueryWord], in scope: FieldScope, insideWords: Bool = false) {
    var draft = Draft(of: words, in: scope)
    for (word, typed) in words.enumerated() {
      for reading in typed.readings { draft.add(reading, for: word..<word + 1) }
      guard insideWords, typed.mayBeInside else { continue }
      let guess = Guess(.insideWord, cost: Thresholds.costOfInsideWord)
      draft.add(
        Reading([Pattern(typed.keys[0], .inside)], .unlikely, guess: guess), for: word..<word + 1)
    }
    self = draft.finished()
  }
}
