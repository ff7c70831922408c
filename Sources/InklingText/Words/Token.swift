/// One way in which a stretch of text can be found.
package struct Token: Sendable {
  package enum Kind: Sendable {
    /// A word, one of its parts, or another form of either.
    case word
    /// A Hangul syllable, which can be half typed.
    case syllable
    /// An emoji, or a character of any other unspaced script.
    case character
    /// The break between two runs of unspaced characters. It is spelled as a space, so that a
    /// quoted phrase can ask for it.
    case gap
    /// A part with its accents, or with the punctuation that leads it.
    case marked
    /// A run of punctuation. It has no position of its own.
    case punctuation
    /// A further spelling of several parts, which is not searched from the inside.
    case alias
    /// A telephone number from one of its digits on.
    case ending
    /// The first letters of some words in a row.
    case initials

    /// What the keys of this kind begin with, so that only a reading that asks for them finds them.
    /// No word begins with either sign.
    var marker: UInt8? {
      switch self {
      case .ending: UInt8(ascii: "~")
      case .initials: UInt8(ascii: "^")
      default: nil
      }
    }

    /// The key of a token of this kind with some letters.
    func marking(_ key: Key) -> Key { marker.map { [$0] + key } ?? key }
  }

  package let kind: Kind
  package let position: Int
  let letters: Range<Int>
  let form: Forms
  /// Whether ``letters`` counts among the text's derived letters instead of its own.
  var isDerived: Bool = false
  private let keepsPunctuation: Bool
  private let keepsPoints: Bool

  init(
    _ kind: Kind, letters: Range<Int>, form: Forms = .primary, position: Int = 0,
    keepsPunctuation: Bool = false, keepsPoints: Bool = true
  ) {
    self.kind = kind
    self.letters = letters
    self.form = form
    self.position = position
    self.keepsPunctuation = keepsPunctuation || kind == .marked || kind == .punctuation
    self.keepsPoints = keepsPoints && kind != .ending
  }

  /// Whether a letter within the token's range is part of its spelling.
  @inline(__always)
  func includes(_ letter: Letter) -> Bool {
    guard letter.kind != .space, !letter.forms.isDisjoint(with: form) else { return false }
    return letter.kind == .point ? keepsPoints : !letter.isPunctuation || keepsPunctuation
  }
}

/// A token with its key.
typealias SpelledToken = (token: Token, key: Key)
