/// Finds the words that might have a stem, by undoing a stemmer's steps from the last to the first.
///
/// The endings form a tree: undoing one step gives "relate" from "relat", another "relation", and
/// a third "relations". A branch is left as soon as no word begins as all of its words would. The
/// stemmer's conditions are not checked, so some of the words that are found have another stem.
struct FormSearch {
  private(set) var words: [Key] = []

  private let steps: [StemmingStep]
  private let vocabulary: any WordList
  private let mostChanged: Int
  /// The words that begin with this are not wanted.
  private let covered: Key?
  private var known: PresenceCache = PresenceCache()

  init(steps: [StemmingStep], in vocabulary: any WordList, skipping covered: Key?) {
    (self.steps, self.vocabulary, self.covered) = (steps, vocabulary, covered)
    mostChanged = steps.reduce(0) { max($0, $1.mostChanged) }
  }

  mutating func collectWords(from root: Key) throws { try visit(root, undoing: steps.count) }

  /// The same for a root that is likely to lead nowhere.
  mutating func collectWords(ifAnyFrom root: Key) throws {
    try visitUnlessAbsent(root, undoing: steps.count)
  }

  /// Takes one word, if the vocabulary has it.
  mutating func collect(_ form: Key) throws { try visit(form, undoing: 0) }

  /// Visits a word, and all that the first `stepCount` steps might have made it from.
  private mutating func visit(_ word: Key, undoing stepCount: Int) throws {
    let presence = try known.presence(of: word, in: vocabulary)
    if presence == .word, !words.contains(word) { words.append(word) }
    guard stepCount > 0 else { return }
    let next = try presence == .absent ? .none : vocabulary.nextBytes(after: word)
    for step in 0..<stepCount {
      // No earlier step changes the first byte of a long ending, so some word must go on with it.
      for rewrite in steps[step].removals
      where rewrite.ending.count <= mostChanged || next.contains(rewrite.ending[0]) {
        if let source = rewrite.source(of: word) { try visitUnlessAbsent(source, undoing: step) }
      }
      for rewrite in steps[step].replacements(endingAs: word) {
        if let source = rewrite.source(of: word) { try visitUnlessAbsent(source, undoing: step) }
      }
    }
  }

  private mutating func visitUnlessAbsent(_ word: Key, undoing stepCount: Int) throws {
    // Letters that an earlier step may have put there say nothing: "hope" leads to "hoping".
    var uncertain = 0
    for step in 0..<stepCount where steps[step].mostChanged > uncertain {
      uncertain = max(uncertain, steps[step].changedCount(atEndOf: word))
    }
    let certain = word.part(upTo: word.count - uncertain)
    guard covered.map({ certain.starts(with: $0) }) != true,
      try known.presence(of: certain, in: vocabulary) != .absent
    else { return }
    try visit(word, undoing: stepCount)
  }
}
