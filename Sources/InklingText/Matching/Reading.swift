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

/// How far a match is from what was typed. Nearer matches rank first.
@usableFromInline
package enum Closeness: Hashable, Comparable, Sendable {
  case asTyped
  /// Written another way that says a little more or less: Joe for `joe's`, or a telephone number
  /// for its last digits.
  case respelled
  case synonym
  /// Another form of the same word, such as its plural.
  case inflected
  /// The start of a longer word, for a word that the user has moved on from.
  case shortened
  case insideWord
  case corrected(edits: Int)

  /// The number of typos forgiven.
  @inlinable package var edits: Int {
    if case .corrected(let edits) = self { edits } else { 0 }
  }

  @inlinable var rank: Int {
    switch self {
    case .asTyped: 0
    case .respelled: 1
    case .synonym: 2
    case .inflected: 3
    case .shortened: 4
    case .insideWord: 5
    case .corrected(let edits): 6 &+ edits
    }
  }

  @inlinable package static func == (left: Closeness, right: Closeness) -> Bool {
    left.rank == right.rank
  }

  @inlinable package static func < (left: Closeness, right: Closeness) -> Bool {
    left.rank < right.rank
  }
}

/// One way to satisfy a word of a query: patterns at consecutive positions.
package struct Reading: Hashable, Sendable {
  package var patterns: [Pattern]
  package var closeness: Closeness

  package init(_ patterns: [Pattern], _ closeness: Closeness = .asTyped) {
    self.patterns = patterns
    self.closeness = closeness
  }
}
