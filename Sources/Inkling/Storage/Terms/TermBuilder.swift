import InklingText

/// Derives a record's terms from its values.
///
/// The result depends on nothing else, which is how a record's terms are found again to delete it.
struct TermBuilder {
  /// What a record's terms are built for. Adding and removing change the ``tally``.
  enum Purpose {
    case adding
    case removing
    case reading
  }

  /// The changes to the lexicon from the records built so far.
  private(set) var tally: WordTally = WordTally()

  private let layout: Layout
  private(set) var analyzer: Analyzer
  private var text: AnalyzedText = AnalyzedText()
  private var column: TermList = TermList()
  private var pieces: TermList = TermList()
  /// The punctuation that the column has. Its position does not matter, so once is enough.
  private var signs: Set<Key> = []
  private var loneSigns: (low: UInt64, high: UInt64) = (0, 0)

  init(layout: Layout, analyzer: Analyzer? = nil) {
    self.layout = layout
    self.analyzer = analyzer ?? Analyzer(layout.rules)
  }

  /// The changes to the lexicon so far, which then start over.
  mutating func takeTally() -> WordTally {
    defer { tally = WordTally() }
    return tally
  }

  /// Does for some records together what is slow to do for each.
  mutating func prepare(for records: some Sequence<StoredRecord>) {
    let fields = layout.textFields.filter { layout.fields[$0].extraSpellings.contains(.latin) }
    guard !fields.isEmpty else { return }
    let values = records.compactMap { try? $0.values() }
    analyzer.learnLatinSpellings(
      of: values.flatMap { values in fields.flatMap { layout.texts(in: values, at: $0) } })
  }

  mutating func build(_ values: [FieldValue], for purpose: Purpose) -> RecordTerms {
    let count = layout.textFields.count
    var terms = RecordTerms(columns: Array(repeating: TermList(), count: count))
    for (field, position) in layout.textFields.enumerated() {
      let extras = layout.extraSpellings[field]
      let texts = layout.texts(in: values, at: position)
      column.reserve(forText: texts.reduce(0) { $0 + $1.utf8.count })
      for (offset, value) in texts.enumerated() {
        var start = 0
        repeat {
          let end = analyzer.analyzePassage(of: value, from: start, into: &text, adding: extras)
          let opensTitle = field == 0 && offset == 0 && start == 0
          let bareTitle = opensTitle ? layout.articles.wholeKeys(afterArticleOf: text) : []
          if start == 0, field == 0 || offset > 0 {
            addOpening(field == 0 ? wholeKeys(isFirst: offset == 0) + bareTitle : [])
          }
          addTokens(field: field, for: purpose, startsAtOpening: !bareTitle.isEmpty)
          terms.length += text.positionCount
          start = end
        } while start < value.utf8.count
      }
      swap(&column, &terms.columns[Term.column(forField: field, of: count)])
      signs.removeAll()
      loneSigns = (0, 0)
    }
    terms.columns[0].append(contentsOf: pieces)
    pieces.removeAll()
    return terms
  }

  /// Fills the position before a text, so that no phrase runs from one element of a list into the
  /// next. A title's whole spellings stand there. So does its article, which lets the next word lead.
  private mutating func addOpening(_ keys: [Key]) {
    if keys.isEmpty { column.append(.gap, [], isAtNextPosition: true) }
    for (offset, key) in keys.enumerated() {
      column.append(.wholeTitle, key, isAtNextPosition: offset == 0)
    }
  }

  /// The whole spellings of a title's text. Most titles are one word, which is not indexed twice.
  private func wholeKeys(isFirst: Bool) -> [Key] {
    isFirst && text.isOneWord ? [Term.oneWordTitle.key] : text.wholeKeys
  }

  private mutating func addTokens(field: Int, for purpose: Purpose, startsAtOpening: Bool) {
    let matchesInside = layout.fields[layout.textFields[field]].matchesInsideWords
    var position = startsAtOpening ? 0 : -1
    let text = text
    text.forEachToken { token in
      let key = text.key(of: token)
      switch token.kind {
      case .marked: column.append(.marked, key)
      case .punctuation: addSigns(of: key)
      case .gap, .word, .syllable, .character, .alias, .ending, .initials:
        column.append(.word, key, isAtNextPosition: token.position != position)
        position = token.position
        if matchesInside, token.kind == .word { pieces.appendPieces(of: key, field: field) }
        if purpose != .reading {
          tally.add(
            key.firstLetters(maximumKeyLength), isInTitle: field == 0,
            count: purpose == .adding ? 1 : -1)
        }
      }
    }
  }

  private mutating func addSigns(of key: Key) {
    for start in key.indices where key[start].startsScalar && isNew(signs: key.part(from: start)) {
      column.append(.signs, key.part(from: start))
    }
  }

  private mutating func isNew(signs run: Key) -> Bool {
    guard run.count == 1 else { return signs.insert(run).inserted }
    let (before, bit) = (loneSigns, UInt64(1) &<< UInt64(run[0]))
    if run[0] < 64 { loneSigns.low |= bit } else { loneSigns.high |= bit }
    return loneSigns != before
  }
}
