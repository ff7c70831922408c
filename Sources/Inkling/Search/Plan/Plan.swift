import InklingText

/// What would satisfy each word of a query. It is made before any record is ranked, and then never
/// changes.
struct Plan: Sendable {
  /// A whole word that a typed one may stand for.
  struct Spelling: Sendable {
    let key: Key
    let cost: Closeness
    /// Whether it was typed but for a finger on the next key.
    var isSlip: Bool = false
  }

  struct Word: Sendable {
    let typed: QueryWord
    /// The cheapest first.
    fileprivate(set) var alternatives: [Alternative] = []
    /// What tells whether a record has the word in full, and whether a title equals the query.
    fileprivate(set) var spellings: [Spelling] = []

    var mostEdits: Int { alternatives.last?.cost.edits ?? 0 }

    func alternatives(upTo limit: Closeness) -> ArraySlice<Alternative> {
      alternatives[..<alternatives.partitioningIndex { $0.cost > limit }]
    }

    /// As few of those as find the same records.
    func neededAlternatives(upTo limit: Closeness) -> [Alternative] {
      alternatives.filter { $0.isNeeded(upTo: limit) }
    }

    /// Those that count where any one word of a query is enough. There, the start of a finished
    /// word would match nearly everything.
    func selectiveAlternatives(upTo limit: Closeness) -> [Alternative] {
      alternatives(upTo: limit).filter { $0.cost != .shortened }
    }
  }

  /// A plan in the making, which each leniency adds to in its turn.
  struct Draft {
    let scope: FieldScope
    private(set) var words: [Word]

    /// A draft in which the words have no alternatives yet.
    init(of typed: [QueryWord], in scope: FieldScope) {
      self.scope = scope
      words = typed.map { Word(typed: $0) }
    }

    init(extending plan: Plan) { (scope, words) = (plan.scope, plan.words) }

    /// An alternative that counts in every field that takes its cost.
    func alternative(_ reading: Reading, for span: Range<Int>) -> Alternative {
      Alternative(reading: reading, words: span, fields: scope.fields(for: reading.closeness))
    }

    /// Lets a reading satisfy a span of words. The first of them pays for its typos.
    mutating func add(_ reading: Reading, for span: Range<Int>) {
      var alternative = alternative(reading, for: span)
      for word in span {
        add(alternative, to: word)
        if reading.closeness.edits > 0 { alternative.reading.closeness = .corrected(edits: 0) }
      }
    }

    mutating func add(_ pattern: Pattern, _ cost: Closeness, to word: Int) {
      add(Reading([pattern], cost), for: word..<word + 1)
    }

    mutating func add(_ alternative: Alternative, to word: Int) {
      if words[word].alternatives.isEmpty { words[word].alternatives.reserveCapacity(4) }
      words[word].alternatives.append(alternative)
    }

    mutating func add(_ spelling: Spelling, to word: Int) {
      if words[word].spellings.isEmpty { words[word].spellings.reserveCapacity(4) }
      words[word].spellings.append(spelling)
    }

    mutating func finished() -> Plan {
      for word in words.indices { words[word].finish(number: word, allFields: scope.all) }
      return Plan(words: words, scope: scope)
    }
  }

  let words: [Word]
  let scope: FieldScope

  /// Whether any word may be matched other than as typed, short of inside a word.
  var isLenient: Bool {
    words.indices.contains {
      words[$0].alternatives(upTo: .shortened).last?.cost ?? .asTyped > .asTyped
    }
  }

  var hasAddress: Bool { words.indices.contains { words[$0].typed.address != nil } }
  var hasMarks: Bool { words.indices.contains { !words[$0].typed.marks.isEmpty } }
  var letterCount: Int { words.indices.reduce(0) { $0 + words[$1].typed.keys[0].letterCount } }
}

extension Plan.Word {
  /// Sorts the alternatives, and notes which of them an uncorrected prefix covers.
  fileprivate mutating func finish(number: Int, allFields: FieldSet) {
    let isSorted = alternatives.indices.dropFirst().allSatisfy {
      alternatives[$0 - 1].cost <= alternatives[$0].cost
    }
    if !isSorted { alternatives.sort { $0.cost < $1.cost } }
    func prefix(at index: Int) -> Key? {
      guard alternatives[index].cost <= .shortened, alternatives[index].fields == allFields,
        let pattern = alternatives[index].pattern, pattern.extent == .prefix
      else { return nil }
      return pattern.key
    }
    for cover in alternatives.indices {
      guard let key = prefix(at: cover) else { continue }
      for index in alternatives.indices where alternatives[index].costOfCover == nil {
        guard alternatives[index].words.lowerBound == number,
          let pattern = alternatives[index].pattern,
          pattern.extent != .inside, pattern.key.starts(with: key), prefix(at: index) == nil
        else { continue }
        alternatives[index].costOfCover = alternatives[cover].cost
      }
    }
  }
}
