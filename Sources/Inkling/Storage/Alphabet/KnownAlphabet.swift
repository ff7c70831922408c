/// An alphabet as it is cached between writes.
struct KnownAlphabet: Sendable {
  let alphabet: Alphabet
  let members: ScalarSet
  /// Whether this process derives the terms that the index has, as it must to remove them.
  let foldsAlike: Bool

  init(alphabet: Alphabet, foldsAlike: Bool) {
    (self.alphabet, self.foldsAlike) = (alphabet, foldsAlike)
    members = alphabet.characters.reduce(into: ScalarSet()) { $0.insert($1) }
  }
}
