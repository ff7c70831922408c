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
  }

  package let kind: Kind
  package let position: Int
  let letters: Range<Int>
  let form: Forms
  private let keepsPunctuation: Bool

  init(
    _ kind: Kind, letters: Range<Int>, form: Forms = .primary, position: Int = 0,
    keepsPunctuation: Bool = false
  ) {
    self.kind = kind
    self.letters = letters
    self.form = form
    self.position = position
    self.keepsPunctuation = keepsPunctuation || kind == .marked || kind == .punctuation
  }

  /// Whether a letter within the token's range is part of its spelling.
  @inline(__always)
  func includes(_ letter: Letter) -> Bool {
    guard letter.kind != .space, !letter.forms.isDisjoint(with: form) else { return false }
    return !letter.isPunctuation || keepsPunctuation
  }
}
