import Foundation
import InklingText

/// Weighs the candidates for one word of a query: what each costs, whether it is likely, and whether
/// it is worth listing.
struct Scale {
  /// Whether the index has the word as it was typed.
  let isKnown: Bool
  /// Whether any correction could be worth listing.
  let takesCorrections: Bool

  private let vocabulary: Vocabulary
  /// Whether it is the query's only word, so that no other can speak for an unlikely correction.
  private let isAlone: Bool
  /// Whether a word that the index has may still be corrected, since the query finds nothing.
  private let isDoubted: Bool
  private let typed: QueryWord
  /// How often the index has it, if that is so seldom that it may be misspelled there too.
  private let rareOccurrences: Int?

  init(for typed: QueryWord, vocabulary: Vocabulary, isAlone: Bool, hasMatches: Bool) throws {
    (self.typed, self.vocabulary, self.isAlone) = (typed, vocabulary, isAlone)
    let (lexicon, length) = (vocabulary.lexicon, typed.keys[0].letterCount)
    let isCorrectable = typed.isCorrectable && length >= Thresholds.lettersForOneEdit
    let occurrences = try typed.keys.reduce(0) { sum, key in
      let pattern = typed.pattern(of: key)
      return try sum
        + (isCorrectable ? lexicon.occurrences(of: pattern) : lexicon.contains(pattern) ? 1 : 0)
    }
    // The parts of a word may stand apart in a record.
    isKnown = occurrences > 0 || (hasMatches && typed.isCompound)
    rareOccurrences = vocabulary.isRare(occurrences: occurrences) ? occurrences : nil
    isDoubted = !hasMatches && length >= Thresholds.lettersForTwoEdits
    takesCorrections = isCorrectable && (!isKnown || rareOccurrences != nil || isDoubted)
  }

  /// Visits each candidate that is worth listing. With `withEndings`, a likely correction brings its
  /// other endings.
  func weigh(
    _ candidates: [Candidate], withEndings: Bool,
    _ visit: (Candidate, Closeness, _ cost: Float) -> Void
  ) throws {
    let occurrences = try candidates.map(occurrences(of:))
    func cost(at index: Int) -> Float {
      let halvings = log2(Float(1 + Thresholds.commonWord) / Float(1 + occurrences[index]))
      return candidates[index].cost + Thresholds.costOfRarity * halvings
    }
    func ceiling(by isCounted: (Candidate) -> Bool) -> Float {
      candidates.indices.reduce(.infinity) {
        isCounted(candidates[$1]) ? min($0, cost(at: $1)) : $0
      }
        + Thresholds.margin
    }
    // Only a candidate of one word is sure to be in some record.
    let likely =
      isKnown
      ? 0
      : ceiling { $0.patterns.count == 1 && $0.patterns[0].extent != .inside && $0.wordCount == 1 }
    // What is listed goes by the plain corrections, so that no leniency takes a match away.
    let plain = isKnown ? 0 : ceiling(by: \.isPlainCorrection)
    let listed = (isKnown ? !isDoubted : isAlone) ? plain : .infinity
    for (index, candidate) in candidates.enumerated() {
      let cost = cost(at: index)
      let isLikely =
        isKnown
        ? candidate.isSameWord || isFarCommoner(candidate, occurrences: occurrences[index])
        : cost <= likely
      guard try isLikely || !candidate.isCorrection || cost <= listed || isMiskeyed(candidate)
      else {
        continue
      }
      visit(candidate, isLikely ? .likely : .unlikely, cost)
      let costOfForm = cost + Thresholds.costOfEnding
      guard withEndings, candidate.isCorrection, candidate.patterns[0].extent == .whole,
        isKnown ? isLikely : costOfForm <= plain
      else { continue }
      for form in try vocabulary.forms(of: candidate.patterns[0].key) where !form.isDerived {
        visit(
          Candidate(word: form.key, candidate.kind, cost: costOfForm),
          isKnown || costOfForm <= likely ? .likely : .unlikely, costOfForm)
      }
    }
  }

  /// The lexicon cannot tell those of a phrase, or of a match inside words, so they count as rare.
  private func occurrences(of candidate: Candidate) throws -> Int {
    guard candidate.patterns.count == 1, candidate.patterns[0].extent != .inside else { return 0 }
    return try vocabulary.lexicon.occurrences(of: candidate.patterns[0])
  }

  /// A text that is no whole word may begin some other word by chance. So a word that differs from it
  /// only in a first letter on a neighbouring key is still listed.
  private func isMiskeyed(_ candidate: Candidate) throws -> Bool {
    try candidate.isNextKeyAtStart && vocabulary.lexicon.presence(of: typed.keys[0]) != .word
  }

  /// Whether a correction is so much commoner than the typed word that this is its misspelling.
  private func isFarCommoner(_ candidate: Candidate, occurrences: Int) -> Bool {
    guard candidate.isCorrection, let rareOccurrences else { return false }
    return candidate.lead(occurrences: occurrences, over: rareOccurrences) >= 1
  }
}
