import InklingText

/// The words of one facet's labels, by which `from:anna` finds Anna Berg.
struct LabelWords: Sendable {
  let texts: [Int64: String]
  let layout: Layout
  /// In the order of their keys.
  private var words: [(key: Key, code: Int64)] = []

  init(of texts: [Int64: String], layout: Layout) throws {
    (self.texts, self.layout) = (texts, layout)
    try layout.withAnalyzer { analyzer in
      for (code, label) in texts {
        try Task.checkCancellation()
        let text = analyzer.analyze(label)
        text.forEachToken { words.append((text.key(of: $0), code)) }
      }
    }
    words.sort { $0.key < $1.key }
  }

  /// The labels that have every word of a text, in any order.
  func codes(having text: String, ending: SearchFilter.Ending) throws -> Set<Int64> {
    let found = try codes(having: text, isFinished: ending != .open)
    // A number with more digits is another number.
    guard found.isEmpty, ending == .space, text.last?.isNumber == false else { return found }
    return try codes(having: text, isFinished: false)
  }

  private func codes(having text: String, isFinished: Bool) throws -> Set<Int64> {
    guard text.utf8.count <= SearchLimits.queryBytes else { throw SearchError.queryTooLong }
    let typed = layout.withAnalyzer {
      ParsedQuery(isFinished ? text + " " : text, analyzer: &$0, allowsRespellings: false)
    }
    guard typed.partCount <= SearchLimits.queryWords else { throw SearchError.tooManyWords }
    return try Self.common(to: typed.words) { word in
      try word.readings.reduce([]) { try $0.union(Self.common(to: $1.patterns, codes(having:))) }
    }
  }

  private func codes(having pattern: Pattern) -> Set<Int64> {
    let found = words[words.partitioningIndex { $0.key >= pattern.key }...].prefix {
      pattern.extent == .prefix ? $0.key.starts(with: pattern.key) : $0.key == pattern.key
    }
    return Set(found.lazy.map(\.code))
  }

  /// The codes that all of some parts have.
  private static func common<Part>(to parts: [Part], _ codes: (Part) throws -> Set<Int64>) throws
    -> Set<Int64>
  {
    var common: Set<Int64>?
    for part in parts where common?.isEmpty != true {
      try Task.checkCancellation()
      common = try common?.intersection(codes(part)) ?? codes(part)
    }
    return common ?? []
  }
}
