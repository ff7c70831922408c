/// One scalar of folded text, with the place in the original that it came from.
///
/// A character may fold to several letters (ß to `ss`), and a letter may belong to only some of
/// the spellings under which a word is known. Keeping them all in one sequence lets the index,
/// the query and the highlighter share one analysis.
struct Letter {
  /// What a letter does when text is split into words.
  enum Kind: UInt8 {
    case space
    /// Punctuation that splits a word into parts, such as a hyphen.
    case connector
    /// Any other punctuation.
    case symbol
    /// A letter of a script that puts spaces between words.
    case alphabetic
    case digit
    /// The start of a character in a script that does not.
    case unspaced
    case emoji
    /// More of the letter before it, such as a mark or a Hangul vowel.
    case trailing
    /// A full stop or a comma between two digits.
    case point
  }

  var value: UInt32
  var kind: Kind
  var forms: Forms = .all
  var isCapital: Bool = false
  /// The length in UTF-8 of the original scalar.
  var width: UInt8 = 0
  /// The UTF-8 offset of the original scalar.
  var offset: UInt32 = 0

  var start: Int { Int(offset) }
  var end: Int { Int(offset) + Int(width) }
  /// How a key spells it. Both decimal marks are one.
  var valueInKey: UInt32 { kind == .point ? 0x2E : value }
  var isPunctuation: Bool { kind == .connector || kind == .symbol }

  /// This letter's place in the original, holding `value` as a continuation.
  func trailing(_ value: UInt32, in forms: Forms) -> Letter {
    Letter(value: value, kind: .trailing, forms: forms, width: width, offset: offset)
  }

  static func ~= (scalar: Unicode.Scalar, letter: Letter) -> Bool { scalar.value == letter.value }
}

/// The spellings of a word. German `Käse` is `kaese`, `kase` and `käse`.
struct Forms: OptionSet {
  let rawValue: UInt8

  /// The fully folded spelling.
  static var primary: Forms { Forms(rawValue: 1) }
  /// A second folded spelling, in the languages that have one.
  static var alternate: Forms { Forms(rawValue: 2) }
  /// The spelling with its accents, which ranks but does not decide a match.
  static var marked: Forms { Forms(rawValue: 4) }

  static var folded: Forms { Forms(rawValue: 3) }
  static var all: Forms { Forms(rawValue: 7) }

  /// The folded spellings that a word can have, as lists that are made once.
  static let primaryAlone: [Forms] = [.primary]
  static let both: [Forms] = [.primary, .alternate]
}
