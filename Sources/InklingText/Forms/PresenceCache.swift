/// A vocabulary's answers so far. One absent prefix answers for all the keys that begin with it.
struct PresenceCache {
  private var answers: [(key: Key, presence: Presence)] = []

  init() { answers.reserveCapacity(32) }

  /// Asks at most twice: about the first letter at which `key` leaves the known ones, since that
  /// mostly rules out several endings at once, and then about all of it.
  mutating func presence(of key: Key, in vocabulary: any WordList) throws
    -> Presence
  {
    var known = 0
    for index in answers.indices {
      let shared = key.sharedCount(with: answers[index].key)
      if shared == answers[index].key.count,
        shared == key.count || answers[index].presence == .absent
      {
        return answers[index].presence
      }
      known = max(known, shared)
    }
    let branch = key.part(upTo: key.offset(known, advancedByLetters: 1))
    if known > 0, branch.count < key.count, try ask(vocabulary, about: branch) == .absent {
      return .absent
    }
    return try key.isEmpty ? .prefixOnly : ask(vocabulary, about: key)
  }

  private mutating func ask(_ vocabulary: any WordList, about key: Key) throws
    -> Presence
  {
    let presence = try vocabulary.presence(of: key)
    answers.append((key, presence))
    return presence
  }
}
