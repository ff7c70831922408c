extension AnalyzedText {
  /// A run of punctuation, for a query that has nothing else.
  func literal(_ run: Token) -> QueryWord {
    let key = key(of: run)
    return QueryWord(
      readings: [Reading([Pattern(key, .inside)])], keys: [key], source: source(of: run.letters))
  }

  /// Every way to satisfy a clause without correcting it.
  func queryWord(for clause: Clause) -> QueryWord {
    let range = letterRange(ofParts: clause.parts)
    let isAlphanumeric = parts[clause.parts].allSatisfy { $0.kind == .alphanumeric }
    let forms = forms(ofParts: clause.parts)
    let keys = forms.map { key(of: Token(.word, letters: range, form: $0)) }
    var readings: [Reading] = []
    readings.reserveCapacity(2)
    for form in forms {
      readings.append(reading(of: clause.parts.lazy.map { token(at: $0, form: form) }, in: clause))
      guard clause.parts.count > 1 else { continue }
      readings.append(reading(of: wordByWord(clause.parts, form: form), in: clause))
    }
    if clause.isUnfinished, let moved = movingLastConsonant(of: readings[0]) {
      readings.append(moved)
    }
    return QueryWord(
      readings: readings.uniqued(), keys: keys, marks: marks(in: clause),
      address: isAlphanumeric && !clause.isQuoted ? addressKey(of: clause.parts) : nil,
      isUnfinished: clause.isUnfinished,
      isQuoted: clause.isQuoted,
      isShortenable: isAlphanumeric && !clause.isQuoted
        && letters[range].contains { $0.kind == .alphabetic },
      isCorrectable: isAlphanumeric && !clause.isQuoted && keys[0].letterCount <= maximumKeyLength
        && !letters[range].contains { $0.kind == .digit || $0.isSign },
      mayBeInside: isAlphanumeric && !clause.isQuoted
        && keys[0].letterCount >= QueryWord.shortestInsideMatch
        && !letters[range].contains { $0.kind == .point },
      isCompound: clause.parts.count > 1,
      isUnspaced: !clause.isQuoted && parts[clause.parts.lowerBound].kind == .unspaced,
      source: source(of: range))
  }

  /// The tokens of some parts, with the parts of each word run together.
  private func wordByWord(_ range: Range<Int>, form: Forms) -> [Token] {
    var tokens: [Token] = []
    var position = range.lowerBound
    for word in words where word.overlaps(range) {
      if parts[word.lowerBound].kind == .alphanumeric {
        tokens.append(Token(.word, letters: letterRange(ofParts: word), form: form))
      } else {
        tokens += (position..<word.upperBound).map { token(at: $0) }
      }
      position = word.upperBound
    }
    return tokens
  }

  private func reading(of tokens: some BidirectionalCollection<Token>, in clause: Clause) -> Reading
  {
    var patterns = tokens.map { Pattern(key(of: $0), .whole) }
    if clause.isUnfinished, let last = tokens.last, last.kind != .character {
      patterns[patterns.count - 1].extent = .prefix
    }
    return Reading(patterns)
  }

  /// The reading in which a final Hangul consonant turns out to begin the next syllable.
  private func movingLastConsonant(of reading: Reading) -> Reading? {
    guard let key = reading.patterns.last?.key, key.letterCount < key.count,
      case let letters = key.letters, letters.count > 2,
      let consonant = letters.last, Hangul.isConsonant(consonant)
    else { return nil }
    let moved = [
      Pattern(Key(letters: letters.dropLast()), .whole),
      Pattern(Key(letters: [consonant]), .prefix),
    ]
    return Reading(reading.patterns.dropLast() + moved)
  }

  private func marks(in clause: Clause) -> [Pattern] {
    clause.parts.compactMap(markedToken).map { token in
      let isLast = token.position == clause.parts.upperBound - 1
      return Pattern(key(of: token), isLast && clause.isUnfinished ? .prefix : .whole)
    }
  }
}
