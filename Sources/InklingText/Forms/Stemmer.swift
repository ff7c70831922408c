/// Reduces the words of one language to their stems, and says how that could be undone.
protocol Stemmer: Sendable {
  /// Every rewrite that ``reduce(_:)`` might make, as steps in their order. Each step rewrites a
  /// word at most once.
  var steps: [StemmingStep] { get }

  /// Replaces a word with its stem.
  func reduce(_ word: inout Key)

  /// What else the last step might have left of a word that has this stem.
  func otherRoots(of stem: Key) -> [Key]

  /// A form of a word that has another stem, if there is one.
  func irregularForm(of word: Key) -> Key?

  /// What a word might be without an ending that inflects it.
  func bases(of word: Key) -> [Key]

  /// Whether two words of one stem differ by more than an ending that inflects them.
  func isDerived(_ form: Key, from word: Key) -> Bool
}

extension Stemmer {
  func otherRoots(of stem: Key) -> [Key] { [] }

  func irregularForm(of word: Key) -> Key? { nil }

  func bases(of word: Key) -> [Key] {
    var stem = word
    reduce(&stem)
    return stem == word ? [] : [stem]
  }

  func isDerived(_ form: Key, from word: Key) -> Bool { false }
}
