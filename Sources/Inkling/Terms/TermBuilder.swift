import InklingText

/// Derives everything that is indexed from a record's stored fields.
///
/// The result depends on nothing else, which is how a record's terms are found again to delete it.
struct TermBuilder {
  /// What a record adds to the derived tables.
  struct Output: Sendable {
    /// A list of terms for each column of the full-text table.
    let columns: [[UInt8]]
    let facets: [UInt8]
  }

  /// The changes to the lexicon from the records built so far.
  var tally: WordTally = WordTally()

  private let layout: Layout
  private var analyzer: Analyzer
  private var text: AnalyzedText = AnalyzedText()
  private var key: Key = []
  private var column: TermList = TermList()
  /// The terms whose column and position do not matter. They go where they take the least room.
  private var unplaced: TermList = TermList()

  init(layout: Layout) {
    self.layout = layout
    analyzer = Analyzer(layout.rules)
  }

  /// Builds a record that is being added, with a `sign` of 1, or removed, with -1.
  mutating func build(_ fields: [UInt8], sign: Int32) throws -> Output {
    let values = try layout.values(from: fields)
    var columns = [[UInt8]](repeating: [], count: layout.textFields.count)
    for (number, position) in layout.textFields.enumerated() {
      for (offset, value) in values[position].texts.enumerated() {
        if offset > 0 { column.append(Term.gap, [], isAtNextPosition: true) }
        addTerms(of: value, inField: position, sign: sign)
      }
      columns[Term.column(forText: number, of: columns.count)] = column.take()
    }
    unplaced.append(Term.everyRecord, [])
    columns[0] += unplaced.take()

    let facets = FacetRow(values: values, layout: layout)
    for (slot, scalars) in facets.slots.enumerated()
    where layout.facetFields[slot] != layout.boostField {
      for term in scalars.compactMap({ Term.facet($0, slot: slot) }) {
        column.append(term[0], term, 1..<term.count)
      }
    }
    return Output(columns: columns + [column.take()], facets: facets.encoded)
  }

  private mutating func addTerms(of value: String, inField field: Int, sign: Int32) {
    analyzer.analyze(value, into: &text)
    let zone: Zone = field == 0 ? .title : .rest
    let matchesInside = layout.fields[field].matchesInsideWords
    var position = -1
    let text = text
    text.forEachToken { token in
      text.spell(token, into: &key)
      switch token.kind {
      case .marked:
        unplaced.append(Term.marked, key)
        unplaced.appendPrefixes(Term.markedPrefix, of: key, shortest: Term.lengthToMark(in: key))
      case .punctuation:
        addPieces(in: zone, isWord: false)
      case .gap, .word, .syllable, .character:
        column.append(zone.wordRole, key, isAtNextPosition: token.position != position)
        position = token.position
        if token.kind != .character { column.appendPrefixes(zone.prefixRole, of: key) }
        if matchesInside, token.kind == .word { addPieces(in: zone, isWord: true) }
        tally.add(key, in: zone, count: sign)
      }
    }
    guard zone == .title else { return }
    for key in text.wholeKeys { unplaced.append(Term.wholeTitle, key) }
  }

  /// The role of a piece says whether it is in the title. Other fields are told apart by column.
  private mutating func addPieces(in zone: Zone, isWord: Bool) {
    switch zone {
    case .title: unplaced.appendPieces(zone.insideRole, of: key, isWord: isWord)
    case .rest: column.appendPieces(zone.insideRole, of: key, isWord: isWord)
    }
  }
}
