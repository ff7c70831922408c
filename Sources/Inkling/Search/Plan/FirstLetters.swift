import InklingText

/// The words that differ from a typed one by an edit to its first letter.
///
/// Walking the whole lexicon for them would be slow, so each possible edit is looked up.
struct FirstLetters: Sendable {
  /// The typed word with each edit after which it is still the start of a word.
  let variants: [(key: Key, isWord: Bool)]
  private let typed: Key

  /// `key` must have two letters or more. `earlier` saves work if it is for a start of `key`.
  init(of key: Key, in lexicon: Lexicon, after earlier: FirstLetters?) throws {
    var variants: [(key: Key, isWord: Bool)] = []
    func consider(_ variant: Key) throws {
      let presence = try variant == key ? .absent : lexicon.presence(of: variant)
      if presence != .absent { variants.append((variant, presence == .word)) }
    }
    if let earlier, key.starts(with: earlier.typed) {
      for variant in earlier.variants {
        try consider(variant.key + key.part(from: earlier.typed.count))
      }
    } else {
      try Self.forEachEdit(of: key, consider)
    }
    (typed, self.variants) = (key, variants)
  }

  private static func forEachEdit(of key: Key, _ visit: (Key) throws -> Void) rethrows {
    let first = key.firstLetters(1)
    let rest = key.part(from: first.count)
    let second = rest.firstLetters(1)
    try visit(rest)
    try visit(second + first + rest.part(from: second.count))
    let block = (first.letters.first ?? 0) & ~0x7F
    for letter in block == 0 ? 0x61...0x7A : block...block | 0x7F {
      var other = Key()
      other.append(letter: letter)
      try visit(other + key)
      try visit(other + rest)
    }
  }
}
