import InklingSQLite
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
  private var column: TermList = TermList()

  init(layout: Layout) {
    self.layout = layout
    analyzer = Analyzer(layout.rules)
  }

  /// Builds a record that is being added, with a `sign` of 1, or removed, with -1.
  mutating func build(_ fields: [UInt8], sign: Int32) throws -> Output {
    let values = try layout.values(from: fields)
    var columns = layout.textFields.map { position in
      for (offset, value) in values[position].texts.enumerated() {
        if offset > 0 { column.append(Term.gap, [], isAtNextPosition: true) }
        addTerms(of: value, inField: position, sign: sign)
      }
      return column.take()
    }
    let facets = FacetRow(values: values, layout: layout)
    column.append(Term.everyRecord, [], isAtNextPosition: true)
    for (slot, scalars) in facets.slots.enumerated()
    where layout.facetFields[slot] != layout.boostField {
      for term in scalars.compactMap({ Term.facet($0, slot: slot) }) {
        column.append(term[0], term.dropFirst())
      }
    }
    columns.append(column.take())
    return Output(columns: columns, facets: facets.encoded)
  }

  private mutating func addTerms(of value: String, inField field: Int, sign: Int32) {
    analyzer.analyze(value, into: &text)
    let zone: Zone = field == 0 ? .title : .rest
    let matchesInside = layout.fields[field].matchesInsideWords
    var key = Key()
    var position = -1
    let text = text
    text.forEachToken { token in
      text.spell(token, into: &key)
      switch token.kind {
      case .marked: column.append(Term.marked, key[...])
      case .punctuation: column.appendPieces(of: key, role: zone.insideRole, isWord: false)
      case .gap, .word, .syllable, .character:
        let isNext = token.position != position
        position = token.position
        guard !key.isEmpty else { return column.append(Term.gap, [], isAtNextPosition: isNext) }
        let hasPrefixes = token.kind != .character
        column.appendWord(key, in: zone, isAtNextPosition: isNext, hasPrefixes: hasPrefixes)
        if zone == .title, position == 0 {
          column.appendWord(key, in: .lead, isAtNextPosition: false, hasPrefixes: hasPrefixes)
        }
        if matchesInside, token.kind == .word {
          column.appendPieces(of: key, role: zone.insideRole, isWord: true)
        }
        tally.add(key, in: zone, count: sign)
      }
    }
    guard zone == .title else { return }
    for key in text.wholeKeys { column.append(Term.wholeTitle, key[...]) }
  }
}

/// Terms in the form that ``TermTokenizer`` reads.
private struct TermList {
  private var bytes: [UInt8] = []

  mutating func take() -> [UInt8] {
    defer { bytes.removeAll(keepingCapacity: true) }
    return bytes.withUnsafeBufferPointer(Array.init)
  }

  mutating func append(_ role: UInt8, _ key: ArraySlice<UInt8>, isAtNextPosition: Bool = false) {
    bytes.append(isAtNextPosition ? TermTokenizer.nextPosition : TermTokenizer.samePosition)
    bytes.append(role)
    bytes.append(contentsOf: key)
  }

  mutating func appendWord(_ key: Key, in zone: Zone, isAtNextPosition: Bool, hasPrefixes: Bool) {
    append(zone.wordRole, key[...], isAtNextPosition: isAtNextPosition)
    guard hasPrefixes else { return }
    var letters = 0
    for end in key.indices.dropFirst() where key[end].startsScalar && letters < Term.longestPrefix {
      append(zone.prefixRole, key[..<end])
      letters += 1
    }
  }

  /// Appends the pieces by which a key is found from the inside. The start of a word is left to
  /// its prefixes, and punctuation is found from a single sign up.
  mutating func appendPieces(of key: Key, role: UInt8, isWord: Bool) {
    if key.count == 1, !isWord { return append(role, key[...]) }
    guard !isWord || key.count > Term.gramLength else { return }
    let offsets = key.letterOffsets + [key.count]
    for start in offsets.indices.dropFirst(isWord ? 1 : 0) {
      let remaining = offsets.count - 1 - start
      for length in (isWord ? Term.gramLength : 1)...Term.gramLength where length <= remaining {
        append(role, key[offsets[start]..<offsets[start + length]])
      }
      if remaining > Term.gramLength { append(role, key[offsets[start]...]) }
    }
  }
}
