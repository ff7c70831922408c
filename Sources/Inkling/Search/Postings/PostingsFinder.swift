import InklingText

/// Turns a reading of a word into sets of records and into positions.
///
/// It reads the index, or if it has been narrowed to some open records, those alone. Both give the
/// same answers for those records.
struct PostingsFinder {
  /// What the finders of one search read.
  final class Sources {
    let reader: TermReader
    let records: RecordTable
    let columns: ColumnReader
    let state: IndexState
    let tuning: Tuning
    let cache: PostingsCache

    init(
      reader: TermReader, records: RecordTable, columns: ColumnReader, state: IndexState,
      tuning: Tuning, cache: PostingsCache
    ) {
      (self.reader, self.records, self.columns) = (reader, records, columns)
      (self.state, self.tuning, self.cache) = (state, tuning, cache)
    }
  }

  let sources: Sources
  /// The only records that it knows, if it has been narrowed.
  private(set) var open: OpenRecords?

  /// Where it keeps what it has found. Two finders with the same cache give the same answers.
  var cache: TermCache { open?.cache ?? sources.reader.cache }
  var layout: Layout { sources.records.layout }

  func postings(of term: Term) throws -> TermPostings {
    try open?.postings(of: term) ?? sources.reader.postings(of: term)
  }

  /// Where some words start to stand in a row. The postings may hold other fields as well.
  func postings(of patterns: [Pattern], inField field: Int) throws -> TermPostings {
    guard patterns.count > 1 else { return try postings(of: Term(.word, patterns[0])) }
    return try postings(of: TermCache.Phrase(terms: patterns.map { Term(.word, $0) }, field: field))
  }

  /// The records that have a term in any field.
  func records(with term: Term) throws -> RecordSet {
    let found = try postings(of: term)
    return RecordSet(
      unionOf: try layout.textFields.indices.map { try found.records(in: .field($0)) })
  }

  /// Adds the records that have a reading in some fields, as far as a place takes those in.
  func addRecords(
    with reading: Reading, in fields: FieldSet, at place: Place, to union: inout RecordSet.Union
  ) throws {
    guard let pattern = reading.patterns.first, case let fields = place.fields(among: fields),
      !fields.isEmpty
    else { return }
    let isInsideWord = pattern.extent == .inside && reading.guess != nil
    let isSigns = pattern.extent == .inside && !isInsideWord
    let first = try postings(of: Term(isSigns ? .signs : .word, pattern))
    for field in fields {
      let part: Postings.Part = place == .startOfTitle ? .leading : .field(field)
      // Punctuation has no position, and so leads any title that has it.
      let holders = try first.records(in: isSigns ? .field(field) : part)
      if reading.patterns.count == 1 {
        union.add(holders)
      } else if !holders.isEmpty {
        union.add(try postings(of: reading.patterns, inField: field).records(in: part))
      }
      guard isInsideWord, part != .leading else { continue }
      union.add(try postings(inside: pattern.key, field: field).records(in: part))
    }
  }

  /// Where some words start to stand in a row, in one field of some records.
  func occurrences(of patterns: [Pattern], inField field: Int, among records: RecordSet) throws
    -> [Occurrence]
  {
    try checkCancellation()
    let found = try postings(of: patterns, inField: field)
    let holders = try records.intersection(found.records(in: .field(field)))
    guard !holders.isEmpty else { return [] }
    return try occurrences(
      of: Term(.word, patterns[0]), found, inField: field, of: holders)
  }

  func checkCancellation() throws { try sources.records.connection.checkCancellation() }

  private func postings(inside key: Key, field: Int) throws -> TermPostings {
    let first = try postings(of: Term.piece(of: key, field: field))
    guard key.letterCount > Term.pieceLength, first.occurrenceCount != 0 else { return first }
    return try postings(
      of: TermCache.Phrase(terms: Term.pieces(of: key, field: field), field: field))
  }

  private func postings(of phrase: TermCache.Phrase) throws -> TermPostings {
    if let known = cache.phrases[phrase] { return known }
    let postings = cache.postings(.occurrences(try occurrences(of: phrase)))
    cache.phrases[phrase] = postings
    return postings
  }

  private func occurrences(of phrase: TermCache.Phrase) throws -> [Occurrence] {
    var parts: [(found: TermPostings, offset: Int, cost: Int)] = []
    var (left, field) = (RecordSet(), phrase.field)
    for (offset, term) in phrase.terms.enumerated() {
      let found = try postings(of: term)
      let holders = try found.records(in: .field(field))
      left = offset == 0 ? holders : left.intersection(holders)
      guard !left.isEmpty else { return [] }
      // The rarest come first, and what is slow to place comes last.
      parts.reserveCapacity(phrase.terms.count)
      parts.append((found, offset, found.hasPositions(inField: field) ? holders.count : .max))
    }
    parts.sort { $0.cost < $1.cost }
    var starts: [Occurrence]?
    for (found, offset, _) in parts where !left.isEmpty {
      try checkCancellation()
      let own = try occurrences(
        of: phrase.terms[offset], found, inField: field, of: left, movedBack: offset, wanted: starts
      )
      starts = starts?.intersection(own) ?? own
      left = RecordSet(starts?[...] ?? [], in: .field(field))
    }
    return starts ?? []
  }

  /// A term's occurrences in one field of some records, moved back by `offset` positions. It may
  /// leave out those that are then not among the `wanted` ones.
  private func occurrences(
    of term: Term, _ found: TermPostings, inField field: Int, of records: RecordSet,
    movedBack offset: Int = 0, wanted: [Occurrence]? = nil
  ) throws -> [Occurrence] {
    try
      (found.hasPositions(inField: field)
      ? found
      : positioned(
        term, found, in: records,
        wanted: wanted.map { OccurrenceFilter($0.lazy.map { $0.advanced(by: offset) }) }))
      .occurrences(inField: field, of: records, movedBack: offset, from: sources.reader.sets)
  }

  /// A broad prefix's positions outside the title are not saved. They come from the records
  /// themselves or from FTS5, whichever is less to read.
  private func positioned(
    _ term: Term, _ found: TermPostings, in records: RecordSet, wanted: OccurrenceFilter?
  ) throws -> TermPostings {
    let rows = try layout.textFields.indices.reduce(0) {
      try $0 + found.records(in: .field($1)).count
    }
    let length = Int(clamping: sources.state.totalLength) / max(sources.state.recordCount, 1)
    guard records.count * (Tuning.costOfRecord + Tuning.costOfPosition * length) < rows else {
      let found = try sources.reader.terms.occurrences(of: term, among: records, wanted: wanted)
      return cache.postings(.occurrences(found))
    }
    let open = OpenRecords()
    try open.add(records, from: sources.records)
    return open.postings(of: term)
  }
}

extension PostingsFinder {
  /// A finder whose answers hold only for some records. It answers from the records themselves if
  /// the session has them open.
  func narrowed(to records: RecordSet) -> PostingsFinder {
    guard let open = sources.cache.open, records.isSubset(of: open.records) else { return self }
    return PostingsFinder(sources: sources, open: open)
  }

  /// The same, but it opens the records if they are few and short.
  ///
  /// Once a query's first words have left a few records, reading those costs less than looking the
  /// next word and all of its corrections up, and it serves for every later keystroke too.
  func opening(_ records: RecordSet) throws -> PostingsFinder {
    guard records.count <= Tuning.mostOpenRecords else { return self }
    let known = narrowed(to: records)
    guard known.open == nil else { return known }
    let budget = min(
      Tuning.mostOpenPositions, sources.state.totalLength / sources.tuning.shareWorthOpening)
    guard records.count < budget,
      try sources.columns[.length].map(records, to: { $1 }).reduce(0, &+) <= budget
    else { return self }
    let open =
      sources.cache.open.flatMap { $0.termCount > 2 * Tuning.mostOpenPositions ? nil : $0 }
      ?? OpenRecords()
    do {
      try open.add(records, from: sources.records)
    } catch let error as SearchError where error.code == .damaged {
      // The index still knows a damaged record's words, and the page will name it.
      return self
    }
    sources.cache.open = open
    return narrowed(to: records)
  }
}
