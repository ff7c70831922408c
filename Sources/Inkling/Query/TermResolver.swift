import InklingText

/// Turns the readings of a query into the terms that stand for them.
final class TermResolver {
  let lexicon: Lexicon
  var knowledge: WordKnowledge

  init(lexicon: Lexicon, knowledge: WordKnowledge) {
    self.lexicon = lexicon
    self.knowledge = knowledge
  }

  /// The records that satisfy any of some candidates in any field.
  func match(_ candidates: [Candidate], scope: ColumnScope) throws -> Match {
    .any(of: try [Zone.title, .rest].map { try match(candidates, in: $0, scope: scope) })
  }

  /// The records that satisfy any of some candidates in one zone.
  func match(_ candidates: [Candidate], in zone: Zone, scope: ColumnScope) throws -> Match {
    guard zone == .rest else {
      let readings = candidates.filter { scope.columns(for: $0).first == 0 }.map(\.reading)
      return try match(readings, in: zone)
    }
    var groups: [(columns: ArraySlice<Int>, readings: [Reading])] = []
    for candidate in candidates {
      let columns = scope.columns(for: candidate).drop { $0 == 0 }
      if let index = groups.firstIndex(where: { $0.columns == columns }) {
        groups[index].readings.append(candidate.reading)
      } else if !columns.isEmpty {
        groups.append((columns, [candidate.reading]))
      }
    }
    return .any(
      of: try groups.map { columns, readings in
        let match = try match(readings, in: zone)
        return columns.count == scope.columnCount - 1
          ? match : scope.limit(match, to: columns)
      })
  }

  /// The records that have patterns at consecutive positions, in any of some zones. It is a single
  /// phrase, which BM25 counts as one word however many terms it has.
  func phrase(_ patterns: [Pattern], in zones: [Zone]) throws -> Match {
    var positions: [[Key]] = []
    var endsInPrefix = false
    for pattern in patterns {
      var terms: [Key] = []
      for zone in zones {
        let listed = try listedTerms(for: pattern, in: zone)
        endsInPrefix = listed == nil
        terms += listed ?? [[zone.wordRole] + pattern.key]
      }
      guard !terms.isEmpty else { return .nothing }
      positions.append(terms)
    }
    return .phrase(positions, endsInPrefix: endsInPrefix)
  }

  func counts(of key: Key) throws -> LexiconEntry.Counts {
    if let counts = knowledge.counts[key] { return counts }
    let counts = try lexicon.counts(of: key)
    knowledge.counts[key] = counts
    return counts
  }

  /// How often a word or a prefix occurs. Only the first few hundred words of a short prefix count.
  func roughCount(of pattern: Pattern) throws -> Int {
    let key = pattern.key
    switch pattern.extent {
    case .inside: return 0
    case .whole: return try counts(of: key).sum
    case .prefix where key.letterCount > Term.longestPrefix:
      return try completions(of: key).total.sum
    case .prefix:
      return try lexicon.blocks(startingWith: key, limit: 1)
        .flatMap { try $0.entries(startingWith: key) }.reduce(0) { $0 + $1.counts.sum }
    }
  }

  private func match(_ readings: [Reading], in zone: Zone) throws -> Match {
    var matches: [Match] = []
    var words: [Pattern] = []
    for reading in readings {
      guard reading.patterns.count == 1, let pattern = reading.patterns.first else {
        matches.append(try phrase(reading.patterns, in: [zone]))
        continue
      }
      guard pattern.extent == .inside else {
        words.append(pattern)
        continue
      }
      // An inside match that is as typed is punctuation, which has no start of a word.
      if reading.closeness != .asTyped { words.append(Pattern(pattern.key, .prefix)) }
      let piece = [zone.insideRole] + pattern.key
      let isGram = pattern.key.letterCount <= Term.gramLength
      matches.append(isGram ? .term(piece) : .terms(startingWith: piece))
    }
    for pattern in Self.withoutImplied(words) { matches += try match(pattern, in: zone) }
    return .any(of: matches)
  }

  private func match(_ pattern: Pattern, in zone: Zone) throws -> [Match] {
    guard pattern.extent == .prefix, pattern.key.letterCount > Term.longestPrefix else {
      return try listedTerms(for: pattern, in: zone)?.map(Match.term) ?? []
    }
    return try completions(of: pattern.key)[zone].map {
      let term = [zone.wordRole] + $0.key
      return $0.extent == .whole ? .term(term) : .terms(startingWith: term)
    }
  }

  /// The terms for a whole word or a prefix, or `nil` if they are too many to list.
  private func listedTerms(for pattern: Pattern, in zone: Zone) throws -> [Key]? {
    let key = pattern.key
    guard pattern.extent == .whole || key.letterCount <= Term.longestPrefix else {
      return try completions(of: key).words?.filter { $0.counts[zone] > 0 }
        .map { [zone.wordRole] + $0.key }
    }
    let whole = try counts(of: key)[zone] > 0 ? [[zone.wordRole] + key] : []
    return pattern.extent == .whole ? whole : whole + [[zone.prefixRole] + key]
  }

  func completions(of prefix: Key) throws -> Completions {
    if let completions = knowledge.completions[prefix] { return completions }
    let entries = try lexicon.entries(startingWith: prefix)
    let completions = Completions(entries: entries, prefixLength: prefix.count)
    knowledge.completions[prefix] = completions
    return completions
  }

  /// Drops the patterns that a shorter prefix among them already covers.
  private static func withoutImplied(_ patterns: [Pattern]) -> [Pattern] {
    guard patterns.count > 1 else { return patterns }
    let sorted = patterns.sorted {
      $0.key == $1.key ? $0.extent == .prefix && $1.extent != .prefix : $0.key.precedes($1.key)
    }
    return sorted.reduce(into: []) { kept, pattern in
      if let last = kept.last,
        last.extent == .prefix ? pattern.key.starts(with: last.key) : last == pattern
      {
        return
      }
      kept.append(pattern)
    }
  }
}
