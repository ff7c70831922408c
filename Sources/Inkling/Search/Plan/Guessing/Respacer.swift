import InklingText

/// Proposes the words of a query with a space put in or taken out.
struct Respacer {
  let vocabulary: Vocabulary

  private var lexicon: Lexicon { vocabulary.lexicon }

  /// A word with a missing space put back. A real word is seldom two, so it is split only in
  /// titles, and never into a single letter.
  func addSplits(of typed: QueryWord, isKnown: Bool, to candidates: inout [Candidate]) throws {
    let fewest = isKnown ? Thresholds.lettersForTwoEdits : Thresholds.lettersForOneEdit
    for key in typed.keys
    where typed.isCorrectable && !typed.isCompound && key.letterCount >= fewest {
      // Dropping the last letter of an unfinished word finds all that splitting it off would.
      let end = isKnown || typed.isUnfinished ? key.droppingLastLetter().count : key.count
      let start = key.offset(0, advancedByLetters: isKnown ? 2 : 1)
      for cut in start..<max(start, end) where key[cut].startsScalar {
        let (head, tail) = (
          Pattern(key.part(upTo: cut), .whole), typed.pattern(of: key.part(from: cut))
        )
        guard try lexicon.contains(head), try lexicon.contains(tail),
          try !isKnown || lexicon.counts(of: head.key).title > 0
        else { continue }
        let isConfined = try isKnown || vocabulary.isCommonPrefix(tail)
        candidates.append(Self.candidate([head, tail], fields: isConfined ? .title : nil))
        if isConfined, !isKnown, case let word = Pattern(tail.key, .whole),
          try lexicon.contains(word)
        {
          candidates.append(Self.candidate([head, word]))
        }
      }
    }
  }

  /// A run of Korean or Chinese as two words.
  func addCuts(of typed: QueryWord, to candidates: inout [Candidate]) {
    candidates += typed.patternsWithASpace.map { Self.candidate($0) }
    candidates += typed.halves.map {
      Candidate(
        patterns: $0.first, kind: .wordsApart, cost: Thresholds.costOfSpace, companion: $0.second)
    }
  }

  /// A word and the next with the space between them taken out.
  func addJoins(of first: QueryWord, with second: QueryWord, to candidates: inout [Candidate])
    throws
  {
    guard first.isCorrectable, second.isCorrectable else { return }
    for start in first.keys {
      for end in second.keys {
        let joined = second.pattern(of: start + end)
        guard joined.key.letterCount >= Thresholds.lettersForTwoEdits, try lexicon.contains(joined)
        else { continue }
        candidates.append(Self.candidate([joined], wordCount: 2))
      }
    }
  }

  private static func candidate(_ patterns: [Pattern], wordCount: Int = 1, fields: FieldSet? = nil)
    -> Candidate
  {
    let cost =
      Thresholds.costOfSpace + (patterns.last?.extent == .prefix ? Thresholds.costOfPrefix : 0)
    return Candidate(
      patterns: patterns, kind: .space, cost: cost, wordCount: wordCount, fields: fields)
  }
}
