import InklingText

/// Some words, and every beginning of them.
struct Vocabulary: WordList {
  private var next: [Key: NextBytes] = [:]
  private var entries: [Key: Presence] = [:]

  init(_ words: some Sequence<Key>) {
    for word in words {
      for end in word.indices where entries[Key(word[..<end])] == nil {
        entries[Key(word[..<end])] = .prefixOnly
      }
      for end in word.indices { next[word.part(upTo: end), default: .none].insert(word[end]) }
      entries[word] = .word
    }
  }

  func presence(of key: Key) -> Presence { entries[key] ?? .absent }

  func nextBytes(after prefix: Key) -> NextBytes {
    next[prefix] ?? .none
  }
}
