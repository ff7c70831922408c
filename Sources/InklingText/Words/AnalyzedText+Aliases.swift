extension AnalyzedText {
  /// Replaces the aliases with those of the text's numbers and addresses.
  mutating func findAliases() {
    if !aliases.isEmpty { aliases.removeAll(keepingCapacity: true) }
    if !derivedLetters.isEmpty { derivedLetters.removeAll(keepingCapacity: true) }
    latinKeys = []
    if parts.contains(where: \.hasDigit) {
      addThousands()
      let phoneNumbers = addPhoneNumbers()
      addUnpaddedParts(outside: phoneNumbers)
      markTables(outside: phoneNumbers)
    }
    if words.count < parts.count { addAddresses() }
  }

  /// Puts the aliases in the order in which tokens are visited, once all have been added.
  mutating func sortAliases() {
    if aliases.count > 1 { aliases.sort { $0.position < $1.position } }
  }

  /// Keeps some letters for aliases to be spelled with, and says where they are.
  mutating func derive(_ letters: some Sequence<Letter>) -> Range<Int> {
    let start = derivedLetters.count
    derivedLetters += letters
    return start..<derivedLetters.count
  }

  mutating func addAlias(_ kind: Token.Kind, derived letters: Range<Int>, at position: Int) {
    var token = Token(kind, letters: letters, position: position)
    token.isDerived = true
    aliases.append(token)
  }

  /// The spaces and punctuation between a part and the one before it, or the start of the text.
  func separator(before position: Int) -> ArraySlice<Letter> {
    let start = position == 0 ? 0 : parts[position - 1].letters.upperBound
    return letters[start..<parts[position].letters.lowerBound]
  }

  /// Whether some ASCII text is all that lies between a part and the one before it.
  func isSeparator(before position: Int, _ text: String) -> Bool {
    separator(before: position).elementsEqual(text.utf8) { $0.value == $1 }
  }

  /// Whether a part is spelled as some ASCII text.
  func isPart(at position: Int, _ text: String) -> Bool {
    letters[parts[position].letters].elementsEqual(text.utf8) { $0.value == $1 }
  }
}
