/// What a match supposes that the user meant, and what that costs. All kinds share one scale, on
/// which a swap of two letters costs 6.
package struct Guess: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    /// Some edits to the letters. They may come with another ending.
    case typos(UInt8)
    /// A space too many or too few.
    case space
    case soundAlike
    case keyboardLayout
    /// The same word as another country or script writes it.
    case otherSpelling
    /// A word of the same stem.
    case otherForm
    case insideWord
    /// Two words that were typed as one, and do not stand together.
    case wordsApart
  }

  package let kind: Kind
  package let cost: Float

  package init(_ kind: Kind, cost: Float) { (self.kind, self.cost) = (kind, cost) }

  /// The number of mistakes that it supposes.
  package var typoCount: Int {
    switch kind {
    case .typos(let count): Int(count)
    case .space, .soundAlike, .keyboardLayout: 1
    case .otherSpelling, .otherForm, .insideWord, .wordsApart: 0
    }
  }

  /// The cost in halves, which is as finely as guesses are told apart.
  package var halves: Int { Int(2 * cost + 0.5) }

  /// A number that rises with the class of a match, and within a class with the cost.
  package static func rank(of guess: Guess?, in closeness: Closeness) -> Int {
    Int(closeness.rawValue) << 16 + (guess?.halves ?? 0)
  }
}
