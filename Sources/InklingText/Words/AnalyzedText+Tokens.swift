extension AnalyzedText {
  /// The fewest digits that are taken for one number when written in groups.
  static let groupedNumberLength: Int = 7

  /// Visits every way in which the text can be found, in order of position, and then its
  /// punctuation. The index stores these tokens and the highlighter searches them.
  package func forEachToken(_ visit: (Token) -> Void) {
    var position = 0
    for word in words {
      if position < word.lowerBound { visit(token(at: position)) }
      for position in word {
        visit(token(at: position))
        guard parts[position].kind == .alphanumeric else { continue }
        visitOtherForms(at: position, visit)
        if position == word.lowerBound, word.count > 1 {
          for token in joinedTokens(of: word) { visit(token) }
        }
      }
      position = word.upperBound
    }
    forEachPunctuationRun(visit)
  }

  /// The part at `position` in one of its folded forms.
  func token(at position: Int, form: Forms = .primary) -> Token {
    let part = parts[position]
    let kind: Token.Kind =
      switch part.kind {
      case .alphanumeric: .word
      case .unspaced: Hangul.isJamo(letters[part.letters.lowerBound].value) ? .syllable : .character
      case .emoji: .character
      case .gap: .gap
      }
    return Token(kind, letters: part.letters, form: form, position: position)
  }

  /// The folded forms in which some parts are spelled.
  func forms(ofParts range: Range<Int>) -> [Forms] {
    parts[range].contains(where: \.hasAlternate) ? [.primary, .alternate] : [.primary]
  }

  /// Some parts run together as one word.
  func joinedTokens(of range: Range<Int>) -> [Token] {
    forms(ofParts: range).map {
      Token(.word, letters: letterRange(ofParts: range), form: $0, position: range.lowerBound)
    }
  }

  /// The part at `position` as it is written, if that says more than its folded form.
  func markedToken(at position: Int) -> Token? {
    let part = parts[position]
    let start = part.letters.lowerBound
    let hasSigil = start > 0 && letters[start - 1].isSigil
    guard part.kind == .alphanumeric, hasSigil || part.irregularForms.contains(.marked) else {
      return nil
    }
    let range = (hasSigil ? start - 1 : start)..<part.letters.upperBound
    return Token(.marked, letters: range, form: .marked, position: position)
  }

  func forEachPunctuationRun(_ visit: (Token) -> Void) {
    var start = 0
    while start < letters.count {
      var end = start
      while end < letters.count, letters[end].isPunctuation { end += 1 }
      if end > start { visit(Token(.punctuation, letters: start..<end)) }
      start = end + 1
    }
  }

  private func visitOtherForms(at position: Int, _ visit: (Token) -> Void) {
    let part = parts[position]
    func visitWord(_ letters: Range<Int>) {
      visit(Token(.word, letters: letters, position: position))
    }
    if part.hasAlternate { visit(token(at: position, form: .alternate)) }
    if let marked = markedToken(at: position) {
      visit(marked)
      // A word after a full stop is still found by its accents alone.
      if marked.letters != part.letters, part.irregularForms.contains(.marked) {
        visit(Token(.marked, letters: part.letters, form: .marked, position: position))
      }
    }
    if letters[part.letters.upperBound - 1].isSign,
      let sign = letters[part.letters].firstIndex(where: \.isSign)
    {
      visitWord(part.letters.lowerBound..<sign)
    }
    if let stem = startAfterArabicArticle(in: part) { visitWord(stem..<part.letters.upperBound) }
    if part.isNumber, let number = groupedNumber(startingAt: position) {
      visitWord(letterRange(ofParts: number))
    }
  }

  private func startAfterArabicArticle(in part: Part) -> Int? {
    let alef = part.letters.lowerBound
    guard letters[alef].value == Scripts.arabicArticle.0 else { return nil }
    let lam = endOfCharacter(at: alef)
    guard lam < part.letters.upperBound, letters[lam].value == Scripts.arabicArticle.1 else {
      return nil
    }
    let stem = endOfCharacter(at: lam)
    return endOfCharacter(at: stem) < part.letters.upperBound ? stem : nil
  }

  /// The groups of digits from `position` on, if they are enough for a telephone or card number.
  func groupedNumber(startingAt position: Int) -> Range<Int>? {
    let longestNumber = 24
    var end = position
    var digits = 0
    while end < parts.count, parts[end].isNumber, digits < longestNumber,
      end == position || parts[end].letters.lowerBound - parts[end - 1].letters.upperBound <= 3
    {
      digits += parts[end].letters.count
      end += 1
    }
    return end - position > 1 && digits >= Self.groupedNumberLength ? position..<end : nil
  }
}

extension Letter {
  fileprivate var isSigil: Bool { isPunctuation && Scripts.isSigil(value) }
}
