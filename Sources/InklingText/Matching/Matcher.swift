/// Finds where the readings of a query are in one text.
///
/// It searches the same tokens that the index stores, so a highlight is always a reason for the
/// match.
package struct Matcher: Sendable {
  /// A place where a reading was found.
  package struct Match {
    /// What the reading covers, in UTF-8 offsets.
    package internal(set) var range: Range<Int>
    /// The same, carried on to the end of the last word.
    package internal(set) var wholeRange: Range<Int>
    package let closeness: Closeness
    package let guess: Guess?

    package var rank: Int { Guess.rank(of: guess, in: closeness) }
    package var typoCount: Int { guess?.typoCount ?? 0 }
  }

  private let text: AnalyzedText
  private let tokens: [SpelledToken]

  package init(_ text: AnalyzedText) {
    var tokens: [SpelledToken] = []
    text.spellTokens(into: &tokens)
    self.init(text, tokens: tokens)
  }

  fileprivate init(_ text: AnalyzedText, tokens: [SpelledToken]) {
    (self.text, self.tokens) = (text, tokens)
  }

  /// Every place where the closest of `readings` that occur in the text do so. The readings must be
  /// in order of rank.
  package func matches(of readings: [Reading]) -> [Match] {
    var matches: [Match] = []
    for reading in readings where reading.rank <= matches.first?.rank ?? reading.rank {
      forEachMatch(of: reading) { matches.append($0) }
    }
    return matches
  }

  /// Visits every place where a reading is, in order.
  package func forEachMatch(of reading: Reading, _ visit: (Match) -> Void) {
    for index in tokens.indices {
      guard let end = end(of: reading, from: index),
        let match = match(reading, from: index, to: end)
      else { continue }
      guard tokens[end.token].token.kind == .initials else {
        visit(match)
        continue
      }
      for initial in initials(of: reading, inToken: end.token) { visit(initial) }
    }
  }

  /// The last token of a reading that starts at a token, and where in it the last pattern is. Only
  /// a reading of one pattern can be anywhere but at the start.
  @inline(__always)
  private func end(of reading: Reading, from start: Int) -> (token: Int, offset: Int)? {
    guard let offset = offset(of: reading.patterns[0], inToken: start) else { return nil }
    var end = (token: start, offset: offset)
    for index in 1..<reading.patterns.count {
      let pattern = reading.patterns[index]
      let position = tokens[end.token].token.position + 1
      let next = tokens.indices.dropFirst(end.token + 1).lazy
        .prefix { tokens[$0].token.position <= position && tokens[$0].token.kind != .punctuation }
        .first {
          tokens[$0].token.position == position && self.offset(of: pattern, inToken: $0) != nil
        }
      guard let next else { return nil }
      end = (next, 0)
    }
    return end
  }

  private func match(_ reading: Reading, from start: Int, to end: (token: Int, offset: Int))
    -> Match?
  {
    let (last, key) = tokens[end.token]
    let skipped = key.part(upTo: end.offset).letterCount
    let typed = skipped..<skipped + (reading.patterns.last?.key.letterCount ?? 0)
    guard let covered = text.sourceRange(of: last, letters: typed),
      let opening = start == end.token
        ? covered : text.sourceRange(of: tokens[start].token, letters: 0..<maximumWordLength),
      let whole = text.sourceRange(of: last, letters: 0..<maximumWordLength)?.upperBound
    else { return nil }
    let (lower, typedEnd) = (opening.lowerBound, covered.upperBound)
    // A corrected word has no typed part to speak of, so all of it is the match.
    let upper = reading.guess?.typoCount ?? 0 > 0 ? whole : typedEnd
    return Match(
      range: lower..<max(lower, upper), wholeRange: lower..<max(lower, whole),
      closeness: reading.closeness, guess: reading.guess)
  }

  /// A match for each initial, so that the rest of its word is not lit.
  private func initials(of reading: Reading, inToken index: Int) -> [Match] {
    var ranges: [Range<Int>] = []
    for letter in 0..<reading.patterns[0].key.letterCount {
      guard let range = text.sourceRange(of: tokens[index].token, letters: letter..<letter + 1)
      else { continue }
      let start = ranges.last?.upperBound == range.lowerBound ? ranges.removeLast() : range
      ranges.append(start.lowerBound..<range.upperBound)
    }
    return ranges.map { Match(range: $0, wholeRange: $0, closeness: reading.closeness, guess: nil) }
  }

  @inline(__always)
  private func offset(of pattern: Pattern, inToken index: Int) -> Int? {
    let (kind, key) = (tokens[index].token.kind, tokens[index].key)
    switch kind {
    case .word, .syllable, .character, .gap: return offset(of: pattern, in: key)
    case .punctuation: return pattern.extent == .inside ? offset(of: pattern, in: key) : nil
    case .alias: return offset(of: pattern, in: key) == 0 ? 0 : nil
    case .ending, .initials: return pattern.extent == .inside ? nil : offset(of: pattern, in: key)
    case .marked: return nil
    }
  }

  /// How many bytes into a spelling a pattern is.
  @inline(__always)
  private func offset(of pattern: Pattern, in key: Key) -> Int? {
    switch pattern.extent {
    case .whole: key == pattern.key ? 0 : nil
    case .prefix: key.starts(with: pattern.key) ? 0 : nil
    case .inside: key.firstOffset(of: pattern.key)
    }
  }
}

extension Analyzer {
  /// Lends `body` a matcher for a text. For a short text that allocates nothing.
  package mutating func withMatcher(
    for text: String, adding extras: ExtraSpellings = [], _ body: (Matcher) -> Void
  ) {
    var tokens = exchange(&lentTokens, with: [])
    withAnalysis(of: text, adding: extras) {
      $0.spellTokens(into: &tokens)
      body(Matcher($0, tokens: tokens))
    }
    lentTokens = tokens
  }
}

extension AnalyzedText {
  fileprivate func spellTokens(into tokens: inout [SpelledToken]) {
    tokens.removeAll(keepingCapacity: true)
    // A closure that used the text itself would copy it for each token.
    forEachToken { tokens.append(($0, Key())) }
    for index in tokens.indices { tokens[index].key = key(of: tokens[index].token) }
  }
}

extension Key {
  /// Where the bytes of another key first stand in it.
  package func firstOffset(of part: Key) -> Int? {
    (0..<Swift.max(0, count - part.count + 1)).first { offset in
      part.indices.allSatisfy { part[$0] == self[offset + $0] }
    }
  }
}
