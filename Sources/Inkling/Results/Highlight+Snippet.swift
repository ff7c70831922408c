import InklingText

extension Highlight {
  /// The best stretch of a long text: the one with the most different matches, or else the start.
  ///
  /// It is cut between words where it can be and between characters where not, and an ellipsis
  /// stands for what is left out. Line breaks become spaces.
  ///
  /// - Parameter length: The most characters to keep, not counting the ellipses.
  public func snippet(length: Int = 160) -> Highlight {
    let characters = Array(text)
    let length = min(max(length, 1), characters.count)
    let matches = offsets(in: text)
    let core = densestRun(of: matches, in: characters, length: length)
    let lead = min(core.lowerBound, (length - core.count) / 3)
    let start = min(core.lowerBound - lead, characters.count - length)
    var window = start..<start + length

    if window.lowerBound > 0,
      let space = characters[window.lowerBound - 1..<core.lowerBound].firstIndex(
        where: \.isWhitespace)
    {
      window = space + 1..<window.upperBound
    }
    if window.upperBound < characters.count,
      let space = characters[
        max(core.upperBound, window.lowerBound + window.count / 2)...window.upperBound
      ]
      .lastIndex(where: \.isWhitespace)
    {
      window = window.lowerBound..<space
    }

    var result = window.lowerBound > 0 ? "…" : ""
    var starts: [Int] = []
    for character in characters[window] {
      starts.append(result.utf8.count)
      result.append(character.isNewline ? " " : character)
    }
    starts.append(result.utf8.count)
    if window.upperBound < characters.count { result += "…" }
    let lit = matches.filter(window.overlaps).map { $0.clamped(to: window) }.map {
      starts[$0.lowerBound - window.lowerBound]..<starts[$0.upperBound - window.lowerBound]
    }
    return Highlight(text: result, ranges: result.characterRanges(covering: lit))
  }

  /// The first span of at most `length` that holds the most different matches, and then the most.
  private func densestRun(
    of matches: [Range<Int>], in characters: [Character], length: Int
  ) -> Range<Int> {
    let words = matches.map { String(characters[$0]).lowercased() }
    var best = (score: (0, 0), span: 0..<0)
    var inside: [String: Int] = [:]
    var first = 0
    for last in matches.indices {
      inside[words[last], default: 0] += 1
      while first < last, matches[last].upperBound - matches[first].lowerBound > length {
        inside[words[first]] = inside[words[first]].flatMap { $0 > 1 ? $0 - 1 : nil }
        first += 1
      }
      guard (inside.count, last - first) > best.score else { continue }
      let span = matches[first].lowerBound..<matches[last].upperBound
      best = ((inside.count, last - first), span.prefix(length))
    }
    return best.span
  }
}
