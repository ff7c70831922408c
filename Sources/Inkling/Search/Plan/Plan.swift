import InklingText

/// What would satisfy each word of a query. It is made before any record is ranked, and then never
/// changes.
struct Plan: Sendable {
  /// A whole word that a typed one may stand for.
  struct Spelling: Sendable {
    let key: Key
    let closeness: Closeness
    var guess: Guess?
  }

  struct Word: Sendable {
    let typed: QueryWord
    /// The closest first.
    fileprivate(set) var alternatives: [Alternative] = []
    /// What tells whether a record has the word in full, and whether a title equals the query.
    fileprivate(set) var spellings: [Spelling] = []
    /// The closeness of a record that lacks the word, if one may.
    fileprivate(set) var omission: Closeness?

    func mayBeOmitted(upTo limit: Closeness) -> Bool { omission.map { $0 <= limit } == true }

    func alternatives(upTo limit: Closeness) -> ArraySlice<Alternative> {
      alternatives[..<alternatives.partitioningIndex { $0.closeness > limit }]
    }

    /// Those that count where any one word of a query is enough. There, the start of a finished
    /// word would match nearly everything.
    func selectiveAlternatives(upTo limit: Closeness) -> [Alternative] {
      alternatives(upTo: limit).filter { $0.closeness != .shortened }
    }

    /// As few of those as find the same records.
    func fewestSelectiveAlternatives(upTo limit: Closeness) -> [Alternative] {
      selectiveAlternatives(upTo: limit).filter {
        $0.isNeeded(upTo: limit) || $0.cover == .shortened
      }
    }
  }

  /// A plan in the making, which each leniency adds to in its turn.
  struct Draft {
    let scope: FieldScope
    private(set) var words: [Word]
    /// Whether anything has been added since it was a plan.
    private var isChanged: Bool = false

    /// A draft in which the words have no alternatives yet.
    init(of typed: [QueryWord], in scope: FieldScope) {
      self.scope = scope
      words = typed.map { Word(typed: $0) }
    }

    init(extending plan: Plan) { (scope, words) = (plan.scope, plan.words) }

    /// Lets a reading satisfy a span of words, in some fields or else in all that take it.
    mutating func add(_ reading: Reading, for span: Range<Int>, in fields: FieldSet? = nil) {
      let fields = fields ?? scope.fields(for: reading.guess)
      for word in span { add(Alternative(reading: reading, words: span, fields: fields), to: word) }
    }

    mutating func add(_ pattern: Pattern, _ closeness: Closeness, to word: Int) {
      add(Reading([pattern], closeness), for: word..<word + 1)
    }

    /// What satisfies a word also satisfies those that `OR` joins it with.
    mutating func add(_ alternative: Alternative, to word: Int) {
      var alternative = alternative
      if let field = words[word].typed.field {
        alternative.fields = alternative.fields.intersection(FieldSet(only: field))
      }
      let joined = words[word].typed.disjunction ?? word..<word + 1
      let (first, end) = (alternative.words.lowerBound, alternative.words.upperBound)
      alternative.words = min(first, joined.lowerBound)..<max(end, joined.upperBound)
      for word in joined {
        if words[word].alternatives.isEmpty { words[word].alternatives.reserveCapacity(4) }
        words[word].alternatives.append(alternative)
      }
      isChanged = true
    }

    mutating func add(_ spelling: Spelling, to word: Int) {
      for word in words[word].typed.disjunction ?? word..<word + 1 {
        if words[word].spellings.isEmpty { words[word].spellings.reserveCapacity(4) }
        words[word].spellings.append(spelling)
      }
    }

    /// Lets a record lack a word.
    mutating func omit(_ word: Int, _ closeness: Closeness) {
      words[word].omission = closeness
      add(Spelling(key: Key(), closeness: closeness), to: word)
    }

    mutating func finished() -> Plan {
      for word in words.indices where isChanged { words[word].finish(number: word) }
      return Plan(words: words, scope: scope)
    }
  }

  let words: [Word]
  let scope: FieldScope

  /// Whether any word may be matched other than as typed, short of being left out.
  var isLenient: Bool {
    words.indices.contains {
      words[$0].alternatives(upTo: .shortened).last?.closeness ?? .asTyped > .asTyped
    }
  }

  /// Whether a match with some closeness may have needed a guess or a correction.
  func mayGuess(upTo limit: Closeness) -> Bool {
    limit.isGuess || (limit >= .corrected && offers(.corrected))
  }

  var hasAddress: Bool { words.indices.contains { words[$0].typed.address != nil } }
  var hasMarks: Bool { words.indices.contains { !words[$0].typed.marks.isEmpty } }
  var letterCount: Int { words.indices.reduce(0) { $0 + words[$1].typed.keys[0].letterCount } }

  /// Whether any word can be satisfied with just this closeness.
  func offers(_ closeness: Closeness) -> Bool {
    words.indices.contains { word in
      words[word].omission == closeness
        || words[word].alternatives(upTo: closeness).last?.closeness == closeness
    }
  }
}

extension Plan.Word {
  /// Sorts the alternatives, and notes which of them a prefix covers.
  fileprivate mutating func finish(number: Int) {
    let isSorted = alternatives.indices.dropFirst().allSatisfy {
      alternatives[$0 - 1].reading.rank <= alternatives[$0].reading.rank
    }
    if !isSorted { alternatives.sort { $0.reading.rank < $1.reading.rank } }
    for cover in alternatives.indices {
      guard let prefix = alternatives[cover].pattern, prefix.extent == .prefix else { continue }
      let fields = alternatives[cover].fields
      for index in alternatives.indices where alternatives[index].cover == nil {
        guard alternatives[index].words.lowerBound == number,
          let pattern = alternatives[index].pattern, pattern.extent != .inside,
          pattern.key.starts(with: prefix.key), pattern != prefix || index > cover,
          alternatives[index].fields.intersection(fields) == alternatives[index].fields
        else { continue }
        alternatives[index].cover = alternatives[cover].closeness
      }
    }
  }
}
