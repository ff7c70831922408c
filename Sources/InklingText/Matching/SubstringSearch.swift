/// Finds a literal string in a text under the analyser's folding, in linear time.
package struct SubstringSearch {
  package var isCaseSensitive: Bool
  package var matchesWholeWords: Bool
  private let rules: TextRules

  package init(rules: TextRules, isCaseSensitive: Bool, matchesWholeWords: Bool) {
    self.rules = rules
    self.isCaseSensitive = isCaseSensitive
    self.matchesWholeWords = matchesWholeWords
  }

  /// The occurrences of `needle` that begin and end with a character, in order and apart.
  package func ranges(of needle: String, in text: String) -> [Range<String.Index>] {
    var analyzer = Analyzer(rules)
    let wanted = analyzer.analyze(needle).letters
    let letters = analyzer.analyze(text).letters
    let characters = characterNumbers(in: text)

    let forms: [Forms] = rules.tailoring == .none ? [.primary] : [.primary, .alternate]
    let found = forms.flatMap { form in
      let haystack = letters.filter { $0.forms.contains(form) }
      let pattern = wanted.filter { $0.forms.contains(form) }.map(code)
      return Self.occurrences(of: pattern, in: haystack.map(code))
        .filter { isAcceptable($0, in: haystack, characters: characters) }
        .map { (haystack[$0.lowerBound].start, haystack[$0.upperBound - 1].end) }
    }
    var apart: [Range<Int>] = []
    for (start, end) in found.sorted(by: <)
    where start < end && start >= apart.last?.upperBound ?? 0 {
      apart.append(start..<end)
    }
    return text.characterRanges(covering: apart)
  }

  private func code(_ letter: Letter) -> UInt32 {
    let isCapital = isCaseSensitive && letter.isCapital && letter.forms != .primary
    return (letter.kind == .space ? 0x20 : letter.value) << 1 | (isCapital ? 1 : 0)
  }

  /// Half a character is no match, since replacing it would take the other half too.
  private func isAcceptable(_ match: Range<Int>, in letters: [Letter], characters: [Int32]) -> Bool
  {
    [match.lowerBound, match.upperBound].allSatisfy { edge in
      guard edge > 0, edge < letters.count else { return true }
      let (before, after) = (letters[edge - 1], letters[edge])
      guard characters[before.start] != characters[after.start] else { return false }
      return !matchesWholeWords || !(before.continuesWord && after.continuesWord)
    }
  }

  /// For each byte of `text`, the number of the character that holds it.
  private func characterNumbers(in text: String) -> [Int32] {
    text.enumerated().flatMap { repeatElement(Int32(clamping: $0), count: $1.utf8.count) }
  }

  /// Every occurrence, overlapping ones too, by Knuth, Morris and Pratt.
  private static func occurrences(of pattern: [UInt32], in text: [UInt32]) -> [Range<Int>] {
    guard !pattern.isEmpty else { return [] }
    var borders = [Int](repeating: 0, count: pattern.count)
    func advance(_ matched: Int, by code: UInt32) -> Int {
      var matched = matched
      while matched > 0, matched == pattern.count || pattern[matched] != code {
        matched = borders[matched - 1]
      }
      return pattern[matched] == code ? matched + 1 : matched
    }
    for index in pattern.indices.dropFirst() {
      borders[index] = advance(borders[index - 1], by: pattern[index])
    }
    var matched = 0
    return text.indices.compactMap { index in
      matched = advance(matched, by: text[index])
      return matched == pattern.count ? index + 1 - matched..<index + 1 : nil
    }
  }
}

extension Letter {
  fileprivate var continuesWord: Bool {
    kind == .alphabetic || kind == .digit || (kind == .trailing && value < 0x1100) || "_" ~= self
  }
}
