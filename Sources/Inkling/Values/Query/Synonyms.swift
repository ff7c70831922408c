/// Words and phrases that match each other in a search. They are folded like all text. They are not
/// stored in the index, so changing them needs no rebuild.
///
/// ```swift
/// query.synonyms = Synonyms([["tv", "television"]], oneWay: ["nyc": ["new york city"]])
/// ```
///
/// Keep a value and reuse it: it folds its entries once, when a search first needs them.
public struct Synonyms: Sendable {
  /// The groups in which each entry finds all the others.
  public let groups: [[String]]
  /// Synonyms that work in one direction: searching for a key also finds its values, but not the
  /// reverse.
  public let oneWay: [String: [String]]

  /// The folded entries, keyed by the identity of the text rules that folded them.
  private let folded: Locked<[String: Thesaurus]> = Locked([:])

  /// Creates synonyms. An entry is one word or several, and one without any word is ignored.
  public init(_ groups: [[String]] = [], oneWay: [String: [String]] = [:]) {
    (self.groups, self.oneWay) = (groups, oneWay)
  }

  func thesaurus(for layout: Layout) -> Thesaurus? {
    guard !groups.isEmpty || !oneWay.isEmpty else { return nil }
    return folded.withLock { folded in
      let thesaurus = folded[layout.manifest.rules] ?? Thesaurus(self, layout: layout)
      folded[layout.manifest.rules] = thesaurus
      return thesaurus
    }
  }
}

extension Synonyms: Hashable, Codable {
  private enum CodingKeys: CodingKey {
    case groups
    case oneWay
  }

  /// Whether both have the same entries.
  public static func == (left: Synonyms, right: Synonyms) -> Bool {
    left.groups == right.groups && left.oneWay == right.oneWay
  }

  /// Hashes the numbers of entries, which costs the same however many there are.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(groups.count)
    hasher.combine(oneWay.count)
  }
}
