/// What must stand at one position of a text.
package struct Pattern: Hashable, Sendable {
  package enum Extent: Sendable {
    case whole
    case prefix
    /// Anywhere in a word, or in a run of punctuation.
    case inside
  }

  package var key: Key
  package var extent: Extent

  package init(_ key: Key, _ extent: Extent) {
    self.key = key
    self.extent = extent
  }
}

/// The class of a match, by how far it is from what was typed. Nearer classes rank first.
@usableFromInline
package enum Closeness: UInt8, Comparable, Sendable {
  case asTyped
  /// Written another way that says a little more or less: Joe for `joe's`, or a telephone number
  /// for its last digits.
  case respelled
  /// The usual spelling of a word that the index has only as a rare misspelling.
  case corrected
  case synonym
  /// Another form of the same word, such as its plural.
  case inflected
  /// The start of a longer word, for a word that the user has moved on from.
  case shortened
  /// Not there at all, which is forgiven for a small word such as `for`.
  case omitted
  /// A ``Guess`` that costs about as little as any for its word.
  case likely
  /// Any other guess.
  case unlikely

  @inlinable package var isGuess: Bool { self >= .likely }

  @inlinable package static func < (left: Closeness, right: Closeness) -> Bool {
    left.rawValue < right.rawValue
  }
}

/// One way to satisfy a word of a query: patterns at consecutive positions.
package struct Reading: Hashable, Sendable {
  package var patterns: [Pattern]
  package var closeness: Closeness
  /// What it supposes, if it is a guess or a correction.
  package var guess: Guess?

  package init(_ patterns: [Pattern], _ closeness: Closeness = .asTyped, guess: Guess? = nil) {
    (self.patterns, self.closeness, self.guess) = (patterns, closeness, guess)
  }

  /// Orders the readings of one word, the nearest first.
  package var rank: Int { Guess.rank(of: guess, in: closeness) }
}
