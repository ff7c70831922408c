/// An alphabet as it is cached between writes.
struct KnownAlphabet: Sendable {
  let alphabet: Alphabet
  let members: ScalarSet
  /// Whether this process folds the characters as the index did. Deleting a record derives its
  /// terms again, so it works only if this is true.
  let foldsAlike: Bool

  init(alphabet: Alphabet, foldsAlike: Bool) {
    (self.alphabet, self.foldsAlike) = (alphabet, foldsAlike)
    members = alphabet.characters.reduce(into: ScalarSet()) { $0.insert($1) }
  }
}
