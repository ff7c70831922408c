extension AnalyzedText {
  /// Visits every way in which the text can be found, in order of position, and then its
  /// punctuation. The index stores these tokens and the highlighter searches them.
  @inline(__always) package func forEachToken(_ visit: (Token) -> Void) {
    var (position, alias) = (0, 0)
    for word in words {
      if position < word.lowerBound { visit(token(at: position)) }
      var humped = word.lowerBound..<word.lowerBound
      for position in word {
        visit(token(at: position))
        while alias < aliases.count, aliases[alias].position == position {
          visit(aliases[alias])
          alias += 1
        }
        guard parts[position].kind == .alphanumeric else { continue }
        visitOtherForms(at: position, visit)
        guard word.count > 1 else { continue }
        visitJoined(word, at: position, visit)
        // `iPhone-case` has the word `iphone` too, as it would without its capital.
        if !humped.contains(position) { humped = touchingParts(in: position..<word.upperBound) }
        if humped != word { visitJoined(humped, at: position, visit) }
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
    parts[range].contains(where: \.hasAlternate) ? Forms.both : Forms.primaryAlone
  }

  /// Some parts run together as one word.
  func joinedTokens(of range: Range<Int>) -> [Token] {
    forms(ofParts: range).map {
      Token(.word, letters: letterRange(ofParts: range), form: $0)
    }
  }

  /// The part at `position` as it is written, if that says more than its folded form.
  func markedToken(at position: Int) -> Token? {
    let part = parts[position]
    let start = part.letters.lowerBound
    let isNegative = letters[start].kind == .digit && hasMinus(before: start)
    let hasSigil = isNegative || (start > 0 && letters[start - 1].isSigil)
    guard part.kind == .alphanumeric, hasSigil || part.irregularForms.contains(.marked) else {
      return nil
    }
    let range = (hasSigil ? start - 1 : start)..<part.letters.upperBound
    return Token(.marked, letters: range, form: .marked, position: position)
  }

  /// Whether a minus that follows no word stands straight before a letter.
  func hasMinus(before index: Int) -> Bool {
    index > 0 && "-" ~= letters[index - 1] && (index == 1 || letters[index - 2].kind == .space)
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

  /// A joined word stands at its first part and at its last, so that a phrase can lead up to it or
  /// go on from it.
  private func visitJoined(_ range: Range<Int>, at position: Int, _ visit: (Token) -> Void) {
    guard range.count > 1, position == range.first || position == range.last else { return }
    for form in forms(ofParts: range) {
      visit(Token(.word, letters: letterRange(ofParts: range), form: form, position: position))
    }
  }

  /// The first parts of a range that have nothing between them.
  private func touchingParts(in range: Range<Int>) -> Range<Int> {
    let end = range.dropFirst().first {
      parts[$0 - 1].letters.upperBound < parts[$0].letters.lowerBound
    }
    return range.lowerBound..<(end ?? range.upperBound)
  }
}

extension Letter {
  fileprivate var isSigil: Bool { isPunctuation && Scripts.isSigil(value) }
}
