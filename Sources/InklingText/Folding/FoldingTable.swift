/// What each scalar folds to, before its neighbours are taken into account.
///
/// Answers are remembered, so the Unicode backend is asked once for each distinct scalar.
struct FoldingTable {
  /// A letter of a scalar's folding, and what is needed to fit it to the letters before it.
  struct Piece {
    enum Attachment {
      /// Stands by itself.
      case none
      /// A combining mark, with its canonical combining class.
      case mark(order: UInt8)
      /// A Hangul vowel or final consonant.
      case syllable
      /// A zero-width joiner, a tag or a skin tone: meaningful only after an emoji.
      case emoji
    }

    var letter: Letter
    var attachment: Attachment = .none
  }

  private let unicode: any UnicodeBackend
  private let tailoring: Tailoring
  private var known: [UInt32: [Piece]] = [:]

  init(unicode: any UnicodeBackend, tailoring: Tailoring) {
    self.unicode = unicode
    self.tailoring = tailoring
  }

  /// The folding of each ASCII character, which is the same in every language but for Turkish I.
  static let ascii: [Letter] = (0..<UInt8(128)).map { byte in
    let scalar = Unicode.Scalar(byte)
    return switch scalar {
    case "a"..."z": Letter(value: scalar.value, kind: .alphabetic)
    case "A"..."Z": Letter(value: scalar.value + 32, kind: .alphabetic, isCapital: true)
    case "0"..."9": Letter(value: scalar.value, kind: .digit)
    case "\n", "\r": Letter(value: 0x0A, kind: .space)
    case "\0"..." ", "\u{7F}": space
    default: punctuation(scalar)
    }
  }

  mutating func pieces(of scalar: Unicode.Scalar) -> [Piece] {
    if let pieces = known[scalar.value] { return pieces }
    let pieces = fold(scalar)
    known[scalar.value] = pieces
    return pieces
  }

  private func fold(_ scalar: Unicode.Scalar) -> [Piece] {
    // Some apostrophes decompose to a space and an accent.
    guard Scripts.connector(for: scalar) == nil else { return classify(scalar, isCapital: false) }
    var pieces: [Piece] = []
    for part in unicode.decompose(scalar, foldingCase: false) {
      guard !part.isASCII else {
        pieces +=
          part == "I" && tailoring == .turkish
          ? Self.turkishCapitalI : [Piece(letter: Self.ascii[Int(part.value)])]
        continue
      }
      for folded in unicode.decompose(part, foldingCase: true) {
        pieces += classify(folded, isCapital: part.properties.isUppercase)
      }
    }
    return pieces
  }

  private func classify(_ scalar: Unicode.Scalar, isCapital: Bool) -> [Piece] {
    let value = scalar.value
    let properties = scalar.properties
    if scalar.isASCII {
      var letter = Self.ascii[Int(value)]
      letter.isCapital = isCapital
      return [Piece(letter: letter)]
    }
    if Scripts.connector(for: scalar) != nil { return [Piece(letter: Self.punctuation(scalar))] }
    if value == 0x200D || (0xE0020...0xE007F).contains(value) || properties.isEmojiModifier {
      return [Piece(letter: Letter(value: value, kind: .emoji), attachment: .emoji)]
    }
    let isTatweel = value == 0x0640
    if properties.isDefaultIgnorableCodePoint || isTatweel { return [] }
    if properties.isEmoji { return [Piece(letter: Letter(value: value, kind: .emoji))] }

    switch properties.generalCategory {
    case .format:
      return []
    case .spaceSeparator, .lineSeparator, .paragraphSeparator, .control:
      return [Piece(letter: Self.space)]
    case .decimalNumber:
      let digit = properties.numericValue.flatMap(UInt32.init(exactly:)) ?? 0
      return [Piece(letter: Letter(value: 0x30 + digit, kind: .digit))]
    case .nonspacingMark, .spacingMark, .enclosingMark:
      return [Self.mark(scalar)]
    case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
      .letterNumber, .otherNumber, .privateUse, .unassigned:
      return letters(for: scalar, isCapital: isCapital)
    default:
      return [Piece(letter: Self.punctuation(scalar))]
    }
  }

  private func letters(for scalar: Unicode.Scalar, isCapital: Bool) -> [Piece] {
    if Hangul.isJamo(scalar.value) {
      return Hangul.keystrokes(for: scalar.value).map {
        Piece(
          letter: Letter(value: $0, kind: .unspaced),
          attachment: Hangul.isInitial(scalar.value) ? .none : .syllable)
      }
    }
    if let latin = tailoring.latinSpelling(of: scalar) {
      var pieces = latin.unicodeScalars.flatMap { classify($0, isCapital: isCapital) }
      // The j of Љ is not a letter of its own, or it could start a hump.
      for index in pieces.indices.dropFirst() { pieces[index].letter.kind = .trailing }
      return pieces
    }
    if let plain = tailoring.plainSpelling(of: scalar) {
      var letters = plain.unicodeScalars.enumerated().map { index, letter in
        Letter(
          value: letter.value, kind: index == 0 ? .alphabetic : .trailing, forms: .folded,
          isCapital: isCapital)
      }
      if tailoring.spellsWithJ(scalar) {
        letters.append(Letter(value: 0x6A, kind: .trailing, forms: .primary))
      }
      let marked = Letter(value: scalar.value, kind: .trailing, forms: .marked)
      return (letters + [marked]).map { Piece(letter: $0) }
    }
    let kind: Letter.Kind = Scripts.isUnspaced(scalar.value) ? .unspaced : .alphabetic
    return [Piece(letter: Letter(value: Scripts.unify(scalar), kind: kind, isCapital: isCapital))]
  }

  private static func mark(_ scalar: Unicode.Scalar) -> Piece {
    // A Thai vowel or tone is a character of its own, so a word matches before it is typed.
    let standsAlone = Scripts.isUnspaced(scalar.value) && scalar.value < 0x3000
    let letter = Letter(
      value: scalar.value, kind: standsAlone ? .unspaced : .trailing,
      forms: Scripts.isOptionalMark(scalar.value) ? .marked : .all)
    return Piece(
      letter: letter, attachment: .mark(order: scalar.properties.canonicalCombiningClass.rawValue))
  }

  private static func punctuation(_ scalar: Unicode.Scalar) -> Letter {
    guard let connector = Scripts.connector(for: scalar) else {
      return Letter(value: scalar.value, kind: .symbol)
    }
    return Letter(value: connector.value, kind: .connector)
  }

  private static let space: Letter = Letter(value: 0x20, kind: .space)

  private static let turkishCapitalI: [Piece] = [
    Piece(
      letter: Letter(value: 0x69, kind: .alphabetic, forms: [.primary, .marked], isCapital: true)),
    Piece(letter: Letter(value: 0x131, kind: .trailing, forms: .alternate, isCapital: true)),
  ]
}
