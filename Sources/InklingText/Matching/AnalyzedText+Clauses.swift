/// A word or a quoted phrase of a query, before its spellings are worked out.
struct Clause {
  var parts: Range<Int>
  var isQuoted: Bool
  var isExcluded: Bool
  var isUnfinished: Bool = false
}

extension AnalyzedText {
  /// The text read as a query: quotes gather words, and a minus before a word excludes it.
  var clauses: [Clause] {
    var clauses: [Clause] = []
    clauses.reserveCapacity(words.count)
    var isInQuotes = false
    var cursor = 0
    for word in words {
      let range = letterRange(ofParts: word)
      var start = range.lowerBound
      // A change of script does not end an exclusion.
      var continuesPhrase = isInQuotes || (start == cursor && clauses.last?.isExcluded == true)
      for index in cursor..<range.lowerBound where letters[index].isQuote {
        isInQuotes.toggle()
        continuesPhrase = false
        if isInQuotes { start = index }
      }
      if continuesPhrase, let phrase = clauses.last?.parts {
        clauses[clauses.count - 1].parts = phrase.lowerBound..<word.upperBound
      } else {
        let isExcluded = isExclusion(at: isInQuotes ? start : range.lowerBound)
        clauses.append(Clause(parts: word, isQuoted: isInQuotes, isExcluded: isExcluded))
      }
      cursor = range.upperBound
    }
    // An exclusion is always a whole word, or `-o` would hide half the results on its way to
    // `-olives`.
    if let last = clauses.last, !last.isExcluded {
      let isEnded = letters[cursor...].contains { $0.kind == .space || (isInQuotes && $0.isQuote) }
      clauses[clauses.count - 1].isUnfinished = !isEnded
    }
    return clauses
  }

  /// Before a digit, a minus is the number's sign.
  private func isExclusion(at index: Int) -> Bool {
    hasMinus(before: index) && letters[index - 1].width == 1 && letters[index].kind != .digit
  }
}

extension Letter {
  fileprivate var isQuote: Bool {
    switch self {
    case "\"", "“", "”", "„", "«", "»": true
    default: false
    }
  }
}
