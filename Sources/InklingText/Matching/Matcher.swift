/// Finds where the readings of a query are in one text.
///
/// It searches the same tokens that the index stores, so a highlight is always a reason for the
/// match.
package struct Matcher {
  /// A place where a reading was found.
  package struct Match {
    /// What the reading covers, in UTF-8 offsets.
    package let range: Range<Int>
    /// The same, carried on to the end of the last word.
    package let wholeRange: Range<Int>
    package let closeness: Closeness
  }

  private let text: AnalyzedText
  private var tokens: [(token: Token, key: Range<Int>)] = []
  /// The spellings of all the tokens, end to end.
  private var bytes: Key = []

  package init(_ text: AnalyzedText) {
    self.text = text
    var key = Key()
    tokens.reserveCapacity(text.positionCount * 2)
    bytes.reserveCapacity(text.letters.count * 2)
    text.forEachToken { token in
      guard token.kind != .marked else { return }
      text.spell(token, into: &key)
      tokens.append((token, bytes.count..<bytes.count + key.count))
      bytes += key
    }
  }

  /// Every place where the nearest of `readings` that occur in the text do so.
  package func matches(of readings: some Sequence<Reading>) -> [Match] {
    var matches: [Match] = []
    for reading in readings where reading.closeness <= matches.first?.closeness ?? reading.closeness
    {
      for index in tokens.indices {
        guard let match = match(reading, at: index) else { continue }
        if let best = matches.first, match.closeness < best.closeness { matches.removeAll() }
        matches.append(match)
      }
    }
    return matches
  }

  private func match(_ reading: Reading, at start: Int) -> Match? {
    guard let first = reading.patterns.first, var found = find(first, inToken: start) else {
      return nil
    }
    let opening = text.sourceRange(of: tokens[start].token, letters: found)
    var index = start
    for pattern in reading.patterns.dropFirst() {
      guard let next = find(pattern, after: index) else { return nil }
      (index, found) = next
    }
    let last = tokens[index].token
    guard let lower = opening?.lowerBound,
      let typed = text.sourceRange(of: last, letters: found)?.upperBound,
      let whole = text.sourceRange(of: last, letters: 0..<maximumKeyLength)?.upperBound
    else { return nil }
    // A corrected word has no typed part to speak of, so all of it is the match.
    let upper = reading.closeness.edits > 0 ? whole : typed
    return Match(
      range: lower..<max(lower, upper), wholeRange: lower..<max(lower, whole),
      closeness: reading.closeness)
  }

  /// Looks for a pattern at the position after that of the token at `index`.
  private func find(_ pattern: Pattern, after index: Int) -> (token: Int, letters: Range<Int>)? {
    let position = tokens[index].token.position + 1
    for next in tokens.indices.dropFirst(index + 1) {
      let token = tokens[next].token
      guard token.position <= position, token.kind != .punctuation else { break }
      if token.position == position, let found = find(pattern, inToken: next) {
        return (next, found)
      }
    }
    return nil
  }

  /// Which of a token's letters a pattern matches.
  private func find(_ pattern: Pattern, inToken index: Int) -> Range<Int>? {
    let (token, range) = tokens[index]
    let length = pattern.key.count
    guard range.count >= length else { return nil }
    var last = range.lowerBound
    switch pattern.extent {
    case .whole: guard range.count == length else { return nil }
    case .prefix: break
    case .inside: last = range.upperBound - length
    }
    guard token.kind != .punctuation || pattern.extent == .inside else { return nil }
    for start in range.lowerBound...last
    where pattern.key.indices.allSatisfy({ pattern.key[$0] == bytes[start + $0] }) {
      let skipped = bytes[range.lowerBound..<start].count(where: \.startsScalar)
      return skipped..<skipped + pattern.key.letterCount
    }
    return nil
  }
}
