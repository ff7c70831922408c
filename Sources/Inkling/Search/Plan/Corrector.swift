import InklingText

/// Makes a query's second plan, which has its corrections too. It looks at the whole index, so what
/// it finds does not depend on filters.
struct Corrector {
  private static let oneTypo: Closeness = .corrected(edits: 1)

  let vocabulary: Vocabulary
  let finder: PostingsFinder

  private var lexicon: Lexicon { vocabulary.lexicon }

  func plan(correcting plan: Plan, doubtsFirstLetters: Bool) throws -> Plan {
    var draft = Plan.Draft(extending: plan)
    for word in plan.words.indices {
      let typed = plan.words[word].typed
      for reading in typed.readingsWithASpace { draft.add(reading, for: word..<word + 1) }
      guard typed.isCorrectable, typed.keys[0].letterCount >= Thresholds.lettersForRescue else {
        continue
      }
      let isKnown = try typed.keys.contains { try lexicon.contains(Self.pattern($0, for: typed)) }
      try addTypos(of: typed, at: word, isKnown: isKnown, to: &draft)
      if doubtsFirstLetters, !isKnown || typed.keys[0].letterCount >= Thresholds.lettersForOneEdit {
        try addFirstLetters(of: typed, at: word, to: &draft)
      }
    }
    for word in plan.words.indices.dropLast() { try addJoins(at: word, to: &draft) }
    return draft.finished()
  }

  /// The words within a few edits, and one edit more for a word that nothing else satisfies.
  private func addTypos(
    of typed: QueryWord, at word: Int, isKnown: Bool, to draft: inout Plan.Draft
  ) throws {
    let length = typed.keys[0].letterCount
    var edits =
      length >= Thresholds.lettersForTwoEdits ? 2 : length >= Thresholds.lettersForOneEdit ? 1 : 0
    if edits > 0 { try addSplits(of: typed, at: word, isKnown: isKnown, to: &draft) }
    if !isKnown, !typed.isCompound, try !hasNeighbour(typed, within: edits),
      try finder.records(with: draft.words[word].alternatives, in: draft.scope.all).isEmpty
    {
      if edits == 0 { try addSplits(of: typed, at: word, isKnown: false, to: &draft) }
      edits += 1
    }
    for key in typed.keys where edits > 0 {
      for neighbour in try vocabulary.neighbours(of: key, within: edits) where neighbour.edits > 0 {
        draft.addCorrection(neighbour.pattern, edits: neighbour.edits, to: word)
      }
    }
  }

  private func hasNeighbour(_ typed: QueryWord, within edits: Int) throws -> Bool {
    try edits > 0
      && typed.keys.contains { key in
        try vocabulary.neighbours(of: key, within: edits).contains {
          typed.isUnfinished || $0.pattern.extent == .whole
        }
      }
  }

  private func addFirstLetters(of typed: QueryWord, at word: Int, to draft: inout Plan.Draft) throws
  {
    let found = try vocabulary.firstLetters(of: typed.keys[0])
    for (key, isWord) in found.variants {
      draft.addCorrection(Pattern(key, .prefix), edits: 1, to: word)
      if isWord {
        draft.addCorrection(Pattern(key, .whole), edits: 1, isSlip: found.isSlip(key), to: word)
      }
    }
  }

  /// The word with a missing space put back. A real word is seldom two, so it is split only in
  /// titles, and never into a single letter.
  private func addSplits(
    of typed: QueryWord, at word: Int, isKnown: Bool, to draft: inout Plan.Draft
  ) throws {
    for key in typed.keys where !typed.isCompound {
      // Dropping the last letter of an unfinished word finds all that splitting it off would.
      let end = isKnown || typed.isUnfinished ? key.droppingLastLetter().count : key.count
      let start = key.offset(0, advancedByLetters: isKnown ? 2 : 1)
      for cut in start..<max(start, end) where key[cut].startsScalar {
        let (head, tail) = (
          Pattern(key.part(upTo: cut), .whole), Self.pattern(key.part(from: cut), for: typed)
        )
        guard try lexicon.contains(head), try lexicon.contains(tail),
          try !isKnown || lexicon.counts(of: head.key).title > 0
        else { continue }
        var split = draft.alternative(Reading([head, tail], Self.oneTypo), for: word..<word + 1)
        if isKnown { split.fields = split.fields.intersection(.title) }
        let confined = try isKnown ? nil : vocabulary.confiningCommonPrefix(of: split)
        draft.add(confined?.inTitle ?? split, to: word)
        if let confined { draft.add(confined.anywhere, to: word) }
      }
    }
  }

  /// A word and the next with the space between them taken out.
  private func addJoins(at word: Int, to draft: inout Plan.Draft) throws {
    let (first, second) = (draft.words[word].typed, draft.words[word + 1].typed)
    guard first.isCorrectable, second.isCorrectable else { return }
    for start in first.keys {
      for end in second.keys {
        let joined = Self.pattern(start + end, for: second)
        guard joined.key.letterCount >= Thresholds.lettersForOneEdit, try lexicon.contains(joined)
        else { continue }
        draft.add(Reading([joined], Self.oneTypo), for: word..<word + 2)
      }
    }
  }

  private static func pattern(_ key: Key, for word: QueryWord) -> Pattern {
    Pattern(key, word.isUnfinished ? .prefix : .whole)
  }
}

extension Closeness {
  /// The class of all matches with this many typos or more.
  static var loosest: Closeness { .corrected(edits: 4) }
}

extension Plan.Draft {
  /// Takes a word, or the start of some words, that is a few edits from a typed one. An unfinished
  /// word is satisfied by the starts, and a finished one by the whole words.
  fileprivate mutating func addCorrection(
    _ pattern: Pattern, edits: Int, isSlip: Bool = false, to word: Int
  ) {
    let (isWhole, cost) = (pattern.extent == .whole, Closeness.corrected(edits: edits))
    if isWhole { add(Plan.Spelling(key: pattern.key, cost: cost, isSlip: isSlip), to: word) }
    if isWhole != words[word].typed.isUnfinished { add(pattern, cost, to: word) }
  }
}
