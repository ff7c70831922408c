import InklingText

/// ``Synonyms``, folded for one index.
struct Thesaurus: Sendable {
  /// What each group or one-way rule finds: a list of phrases to look for in records.
  private var lists: [[QueryWord]] = []
  /// For each entry, the indices in ``lists`` of what it finds. The key is the entry's words
  /// without spaces, such as `newyork`.
  private var listsByKey: [Key: [Int]] = [:]
  private var sortedKeys: [Key] = []
  private var longestKey: Int = 0

  init(_ synonyms: Synonyms, layout: Layout) {
    let rules =
      synonyms.groups.map { ($0, $0) }
      + synonyms.oneWay.sorted { $0.key < $1.key }.map { ([$0.key], $0.value) }
    for (sources, targets) in rules {
      for key in sources.compactMap(layout.phrase).flatMap(\.keys).uniqued() {
        listsByKey[key, default: []].append(lists.count)
        longestKey = max(longestKey, key.count)
      }
      lists.append(targets.compactMap(layout.phrase))
    }
    sortedKeys = listsByKey.keys.sorted()
  }

  /// Finds each run of the query's `words` that is an entry, and returns it with its synonyms. With
  /// `languages`, an inflected form also counts, so `televisions` uses the entry `television`.
  func entries(in words: [QueryWord], inflectedIn languages: Languages?) throws -> [(
    words: Range<Int>, synonyms: [QueryWord]
  )] {
    var entries: [(words: Range<Int>, synonyms: [QueryWord])] = []
    for first in words.indices {
      var key = Key()
      for last in first..<words.count where key.count <= longestKey {
        guard !words[last].isQuoted else { break }
        key += words[last].keys[0]
        let forms =
          try languages?.forms(of: key, in: self, skipsLonger: false).filter { !$0.isDerived } ?? []
        let synonyms = ([key] + forms.map(\.key)).flatMap { entry in
          listsByKey[entry, default: []].flatMap { lists[$0] }.filter { !$0.keys.contains(entry) }
        }
        if !synonyms.isEmpty { entries.append((first..<last + 1, synonyms)) }
      }
    }
    return entries
  }
}

extension Thesaurus: WordList {
  func presence(of key: Key) -> Presence {
    let next = sortedKeys[sortedKeys.partitioningIndex { $0 >= key }...].first
    return next == key ? .word : next?.starts(with: key) == true ? .prefixOnly : .absent
  }

  func nextBytes(after prefix: Key) -> NextBytes { .any }
}

extension Layout {
  /// Parses a text that the app supplies, such as a synonym, as one phrase whose last word is
  /// complete.
  func phrase(_ text: String) -> QueryWord? {
    withAnalyzer { QueryWord(phrase: text, analyzer: &$0) }
  }
}
