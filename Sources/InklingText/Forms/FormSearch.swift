/// Finds the words that might have a stem, by undoing a stemmer's steps from the last to the first.
///
/// The endings form a tree: undoing one step gives "relate" from "relat", another "relation", and
/// a third "relations". A branch is left as soon as no word begins as all of its words would. The
/// stemmer's conditions are not checked, so some of the words that are found have another stem.
struct FormSearch {
  private(set) var words: [Key] = []

  private let steps: [StemmingStep]
  private var known: PresenceCache = PresenceCache()
  /// The place in the tree.
  private var word: Key = []

  init(steps: [StemmingStep]) { self.steps = steps }

  mutating func collectWords(from root: Key, presence: (Key) throws -> Presence) rethrows {
    word = root
    try visit(undoing: steps.count, presence: presence)
  }

  /// The same for a root that is likely to lead nowhere.
  mutating func collectWords(ifAnyFrom root: Key, presence: (Key) throws -> Presence) rethrows {
    word = root
    try visitUnlessAbsent(undoing: steps.count, presence: presence)
  }

  /// Takes one word, if the vocabulary has it.
  mutating func collect(_ form: Key, presence: (Key) throws -> Presence) rethrows {
    word = form
    try visit(undoing: 0, presence: presence)
  }

  /// Visits the word, and all that the first `stepCount` steps might have made it from.
  private mutating func visit(undoing stepCount: Int, presence: (Key) throws -> Presence) rethrows {
    if try known.presence(of: word, asking: presence) == .word, !words.contains(word) {
      words.append(word)
    }
    for step in 0..<stepCount {
      try undo(steps[step].removals, ofStep: step, presence: presence)
      try undo(steps[step].replacements(endingAs: word), ofStep: step, presence: presence)
    }
  }

  private mutating func undo(
    _ rewrites: [Rewrite], ofStep step: Int, presence: (Key) throws -> Presence
  ) rethrows {
    let made = word
    for rewrite in rewrites where rewrite.mayHaveMade(made) {
      rewrite.undo(in: &word)
      try visitUnlessAbsent(undoing: step, presence: presence)
      word = made
    }
  }

  private mutating func visitUnlessAbsent(
    undoing stepCount: Int, presence: (Key) throws -> Presence
  ) rethrows {
    // Letters that an earlier step may have put there say nothing: "hope" leads to "hoping".
    var uncertain = 0
    for step in 0..<stepCount {
      uncertain = max(uncertain, steps[step].changedCount(atEndOf: word))
    }
    if try known.presence(of: word.part(upTo: word.count - uncertain), asking: presence) != .absent
    {
      try visit(undoing: stepCount, presence: presence)
    }
  }
}
