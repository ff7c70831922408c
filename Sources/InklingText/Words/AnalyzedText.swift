/// A text as folded letters, grouped into parts, and the parts into words.
///
/// `E-bike` is one word of two parts. `東京` is one word of two parts, one for each character.
/// A part's index is its position, which is what phrases are matched by.
package struct AnalyzedText: Sendable {
  struct Part {
    enum Kind {
      case alphanumeric
      case unspaced
      case emoji
      /// Stands between two runs of unspaced characters, so that no match bridges them.
      case gap
    }

    var letters: Range<Int>
    var kind: Kind
    /// The forms in which the part is spelled differently from its primary form.
    var irregularForms: Forms = []
    /// Whether it is digits and nothing else.
    var isNumber: Bool = false
    var hasDigit: Bool = false
    /// Whether it may be run together with the groups of digits that follow it.
    var mayStartNumber: Bool = true

    var hasAlternate: Bool { irregularForms.contains(.alternate) }
  }

  var letters: [Letter] = []
  var parts: [Part] = []
  /// Each word, as a range of `parts`. Gaps belong to no word.
  var words: [Range<Int>] = []
  /// The tokens that few texts have, such as `2750` for 2,750, in order of position.
  var aliases: [Token] = []
  /// The spellings of the aliases that are not a stretch of ``letters``. Each letter still says
  /// where in the original it came from.
  var derivedLetters: [Letter] = []
  /// The whole text in Latin letters, if it has been transliterated.
  var latinKeys: [Key] = []

  package init() {}

  /// The number of positions that the text takes up.
  package var positionCount: Int { parts.count }

  /// The letters that a range of parts covers, with the punctuation between them.
  func letterRange(ofParts range: Range<Int>) -> Range<Int> {
    parts[range.lowerBound].letters.lowerBound..<parts[range.upperBound - 1].letters.upperBound
  }

  /// The UTF-8 offsets in the original text of some letters.
  func source(of range: Range<Int>) -> Range<Int> {
    let start = letters[range.lowerBound].start
    return start..<letters[range].reduce(start) { max($0, $1.end) }
  }

  /// The spelling of a token.
  package func key(of token: Token) -> Key {
    // Every ending of a run of punctuation is a term, so a long run would take quadratic room.
    key(of: token, upTo: token.kind == .punctuation ? maximumKeyLength : maximumWordLength)
  }

  private func key(of token: Token, upTo length: Int) -> Key {
    var (key, count) = (Key(), 0)
    if let marker = token.kind == .gap ? UInt8(ascii: " ") : token.kind.marker {
      key.append(marker)
    }
    let letters = token.isDerived ? derivedLetters : letters
    for index in token.letters where count < length && token.includes(letters[index]) {
      key.append(letter: letters[index].valueInKey)
      count += 1
    }
    return key
  }

  /// The whole text as a single key, without spaces, for telling whether a title equals a query.
  /// There are more where the language has alternate spellings, or the text has Latin ones.
  package var wholeKeys: [Key] { latinKeys.isEmpty ? ownKeys : (ownKeys + latinKeys).uniqued() }

  /// Whether the text is found by just one word, which is then its only whole key.
  package var isOneWord: Bool {
    guard parts.count == 1, parts[0].kind == .alphanumeric, latinKeys.isEmpty else { return false }
    var count = 0
    forEachToken { if $0.kind != .marked, $0.kind != .punctuation { count += 1 } }
    return count == 1
  }

  private var ownKeys: [Key] {
    let kind: Token.Kind = parts.isEmpty ? .punctuation : .word
    var keys = forms(ofParts: parts.indices).map {
      key(of: Token(kind, letters: letters.indices, form: $0), upTo: maximumKeyLength)
    }
    keys.removeAll(where: \.isEmpty)
    return keys
  }

  /// The UTF-8 offsets in the original text of some of a token's letters.
  func sourceRange(of token: Token, letters wanted: Range<Int>) -> Range<Int>? {
    var range: Range<Int>?
    var count = token.kind.marker == nil ? 0 : 1
    let letters = token.isDerived ? derivedLetters : letters
    for index in token.letters where token.includes(letters[index]) {
      let letter = letters[index]
      guard count < wanted.upperBound else { break }
      if count >= wanted.lowerBound {
        let known = range ?? letter.start..<letter.end
        range = min(known.lowerBound, letter.start)..<max(known.upperBound, letter.end)
      }
      count += 1
    }
    return range
  }
}
