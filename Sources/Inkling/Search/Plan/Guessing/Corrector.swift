import InklingText

/// Proposes the words that a typed one may be a misspelling of.
struct Corrector {
  let vocabulary: Vocabulary
  let typed: QueryWord
  /// Whether the index has the word as it was typed. Fewer edits are then tried.
  let isKnown: Bool

  private var length: Int { typed.keys[0].letterCount }
  private var mostCost: Float { Thresholds.mostCostPerLetter * Float(length) }

  private var reach: Lexicon.Reach {
    let extra = length >= Thresholds.lettersForLongWord ? 1 : 0
    let isBold = !isKnown && length >= Thresholds.lettersForTwoEdits
    let prefix = isBold && length >= Thresholds.lettersForTwoEditsInPrefix ? 2 : 1 + extra
    return Lexicon.Reach(whole: (isBold ? 2 : 1) + extra, prefix: typed.isUnfinished ? prefix : 0)
  }

  /// The words, and the starts of words, that are a few edits away.
  func addTypos(doubtingFirstLetter: Bool, to candidates: inout [Candidate]) throws {
    for key in typed.keys {
      var neighbours = try vocabulary.neighbours(of: key, within: reach)
      let plainCount = neighbours.count
      for (variant, isWord) in try doubtingFirstLetter
        ? vocabulary.firstLetters(of: key).variants : []
      {
        if isWord { neighbours.append(.init(pattern: Pattern(variant, .whole), edits: 1)) }
        if typed.isUnfinished {
          neighbours.append(.init(pattern: Pattern(variant, .prefix), edits: 1))
        }
      }
      guard !neighbours.isEmpty else { continue }
      let slips = SlipCosts(typed: key)
      // The walk finds a prefix before the longer ones that begin with it.
      var shorter: [(key: Key, cost: Float)] = []
      for (index, neighbour) in neighbours.enumerated() {
        let (pattern, isPrefix) = (neighbour.pattern, neighbour.pattern.extent == .prefix)
        let cost = slips.cost(ofMeaning: pattern.key) + (isPrefix ? Thresholds.costOfPrefix : 0)
        guard cost <= mostCost else { continue }
        if isPrefix {
          while shorter.last.map({ !pattern.key.starts(with: $0.key) }) == true {
            shorter.removeLast()
          }
          guard cost < shorter.last?.cost ?? .infinity else { continue }
          shorter.append((pattern.key, cost))
        }
        candidates.append(
          Candidate(
            patterns: [pattern], kind: .typos(UInt8(neighbour.edits)), cost: cost,
            isPlainCorrection: index < plainCount,
            isNextKeyAtStart: !isPrefix && slips.isNextKeyAtStart(meaning: pattern.key)))
      }
    }
  }

  /// The far commoner word that a rare one is all but sure to be a misspelling of, if no title has it.
  func usualSpelling() throws -> Candidate? {
    let (key, lexicon) = (typed.keys[0], vocabulary.lexicon)
    guard typed.isCorrectable, length >= Thresholds.lettersForTwoEdits,
      case let counts = try lexicon.counts(of: key), counts.title == 0,
      vocabulary.isRare(occurrences: counts.sum),
      case let occurrences = try lexicon.occurrences(of: Pattern(key, .prefix)),
      vocabulary.isRare(occurrences: occurrences),
      try lexicon.entries(startingWith: key).allSatisfy({ $0.counts.title == 0 })
    else { return nil }
    var candidates: [Candidate] = []
    try addTypos(doubtingFirstLetter: false, to: &candidates)
    let leads = try candidates.map {
      try $0.patterns[0].extent == .whole
        ? $0.lead(occurrences: lexicon.occurrences(of: $0.patterns[0]), over: occurrences) : 0
    }
    guard let best = leads.max(), best >= Thresholds.leadOfUsualSpelling else { return nil }
    return leads.firstIndex(of: best).map { candidates[$0] }
  }

  /// The words that are one typo and an ending away, as library is from `libaries`.
  func addTyposWithEndings(to candidates: inout [Candidate]) throws {
    let (key, languages) = (typed.keys[0], vocabulary.languages)
    func add(_ word: Key, cost slips: Float) {
      let cost = slips + Thresholds.costOfEnding
      if cost <= mostCost { candidates.append(Candidate(word: word, .typos(1), cost: cost)) }
    }
    for base in languages.bases(of: key) where base.letterCount >= Thresholds.lettersForOneEdit {
      let slips = SlipCosts(typed: base)
      for near in try vocabulary.neighbours(of: base, within: Lexicon.Reach(whole: 1, prefix: 0)) {
        add(near.pattern.key, cost: slips.cost(ofMeaning: near.pattern.key))
      }
    }
    // A swap in the ending itself hides it.
    var letters = key.letters
    for index in letters.indices.dropFirst(2).suffix(3) where letters[index - 1] != letters[index] {
      letters.swapAt(index - 1, index)
      for base in languages.bases(of: Key(letters: letters))
      where try vocabulary.lexicon.presence(of: base) == .word {
        add(base, cost: SlipCosts.swap)
      }
      letters.swapAt(index - 1, index)
    }
  }
}
