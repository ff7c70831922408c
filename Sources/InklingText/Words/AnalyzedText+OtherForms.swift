extension AnalyzedText {
  /// The fewest digits that are taken for one number when written in groups.
  static let groupedNumberLength: Int = 7

  /// Visits the further spellings under which an alphanumeric part is found.
  func visitOtherForms(at position: Int, _ visit: (Token) -> Void) {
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
    } else if let end = endOfSigns(after: part) {
      // On its way to `salt+pepper`, a query is `salt+`.
      let signed = part.letters.lowerBound..<end
      visit(Token(.word, letters: signed, position: position, keepsPunctuation: true))
    }
    if let stem = startAfterArabicArticle(in: part) { visitWord(stem..<part.letters.upperBound) }
    if part.isNumber, part.mayStartNumber, let number = groupedNumber(startingAt: position) {
      let digits = letterRange(ofParts: number)
      visit(Token(.word, letters: digits, position: position, keepsPoints: false))
    }
  }

  /// Notes the tables of figures, in which running groups together would make a long new word of
  /// each. There a number starts only at the first group and within a telephone number.
  mutating func markTables(outside phoneNumbers: [Range<Int>]) {
    var (start, phoneNumbers) = (0, phoneNumbers[...])
    while start < parts.count {
      var end = start + 1
      defer { start = end }
      guard parts[start].isNumber else { continue }
      while end < parts.count, parts[end].isNumber, continuesNumber(at: end) { end += 1 }
      guard digitCount(of: start..<end) > PhoneNumber.lengths.upperBound else { continue }
      for position in start + 1..<end {
        phoneNumbers = phoneNumbers.drop { $0.upperBound <= position }
        if phoneNumbers.first?.contains(position) != true { parts[position].mayStartNumber = false }
      }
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
  private func groupedNumber(startingAt position: Int) -> Range<Int>? {
    let longestNumber = 24
    var end = position
    var digits = 0
    while end < parts.count, parts[end].isNumber, digits < longestNumber,
      end == position || continuesNumber(at: end)
    {
      digits += parts[end].letters.count
      end += 1
    }
    return end - position > 1 && digits >= Self.groupedNumberLength ? position..<end : nil
  }

  /// Whether what lies before a group of digits could lie within a number. A comma with a space,
  /// for one, parts two numbers.
  private func continuesNumber(at position: Int) -> Bool {
    let between = letters[
      parts[position - 1].letters.upperBound..<parts[position].letters.lowerBound]
    guard between.count > 1 else { return true }
    return between.count <= 3 && between.allSatisfy { $0.kind != .symbol || "(" ~= $0 || ")" ~= $0 }
  }
}
