import InklingText

/// One query against one state of an index. It makes each stage from the one before, and hands it
/// the tables that it reads: text, plan, matches, selection, ranking, page.
struct Search {
  /// Its filter includes what its text asks of facets.
  private let query: SearchQuery
  private let text: QueryText
  private let snapshot: Snapshot
  private let cache: SessionCache
  private let records: RecordLoader
  let matches: Matches
  let selection: Selection

  init(_ query: SearchQuery, in snapshot: Snapshot, cache session: SessionCache? = nil) throws {
    let (layout, cache) = (
      snapshot.layout, session ?? SessionCache(generation: snapshot.generation)
    )
    try query.validate(against: layout)
    text = try QueryText(of: query, layout: layout)
    var query = query
    if text.plainStart > 0 { query.filter = query.filter && text.filter }
    (self.query, self.snapshot, self.cache) = (query, snapshot, cache)
    records = RecordLoader(table: snapshot.records, cache: cache.records)

    let vocabulary = Vocabulary(
      lexicon: snapshot.lexicon, languages: snapshot.languages,
      recordCount: snapshot.state.recordCount, cache: cache.vocabulary)
    let plan = try Planner(
      query: query, layout: layout, vocabulary: vocabulary, wordForms: snapshot.wordForms
    )
    .plan(for: text.parsed.words, in: FieldScope(fields: query.fields, layout: layout))

    let reader = TermReader(
      terms: try snapshot.committedTerms(), sets: snapshot.sets, lexicon: snapshot.lexicon,
      cache: cache.postings.terms,
      broadCost: snapshot.tuning.broadCost)
    let sources = PostingsFinder.Sources(
      reader: reader, records: snapshot.records, columns: snapshot.columnReader,
      state: snapshot.state, tuning: snapshot.tuning, cache: cache.postings)
    let guesser = Guesser(query: query, text: text.plain, layout: layout, vocabulary: vocabulary)
    matches = Matches(
      plan, guesser: guesser, finder: PostingsFinder(sources: sources),
      everyRecord: try snapshot.everyRecord())

    let filter = try RecordFilter(
      query.filter, excluding: matches.records(withAnyOf: text.parsed.exclusions),
      facets: snapshot.facets, everyRecord: matches.everyRecord)
    selection = Selection(of: query, matches: matches, filter: filter)
  }

  /// What the text asks of facets.
  var typedFilter: SearchFilter { text.filter }

  /// The page of records that the query asks for.
  func findings() throws -> Findings {
    try cache.findings(for: query, at: snapshot.state.revision) {
      try PageCollector(query: query, orders: orders(), records: records, facets: snapshot.facets)
        .findings(revision: snapshot.state.revision)
    }
  }

  /// Counts the matches. `fixed` is a further filter, which even a facet's own counts obey.
  func counts(within fixed: SearchFilter = .all) throws -> Counts {
    let fixed = try filter(fixed, excluding: selection.filter.excluded)
    let all = try Selection(of: query, matches: matches, filter: selection.filter, within: fixed)
      .allMatches()
    return try Counts(
      of: fixed.select(from: all.records), filter: query.filter, for: query,
      in: snapshot.facets, everyRecord: matches.everyRecord)
  }

  /// The query's text with its last word finished in up to `count` ways.
  func completions(_ count: Int) throws -> [String] {
    try Completions(
      text: query.text, plainStart: text.plainStart, selection: selection, ranking: orders().ties(),
      records: records
    )
    .first(count)
  }

  /// The offset of the first hit that does not come before a value, after the promoted ones.
  func offset(of value: FieldValue) throws -> Int {
    guard case .field(let name, let isAscending) = query.order.keys[0], query.grouping == nil else {
      throw SearchError.noPlaceForValue
    }
    return try orders().offset(
      of: value, inField: snapshot.layout.position(ofField: name), isAscending: isAscending)
  }

  func orders() throws -> Orders {
    Orders(
      selection: selection, titles: Titles(matches: matches, records: records),
      relevance: Relevance(matches: matches),
      sortKeys: SortKeyReader(
        facets: snapshot.facets, landmarks: snapshot.landmarks, records: records),
      choices: Choices(in: snapshot), promoted: try query.promoted.map { try filter($0) },
      now: query.now)
  }

  private func filter(_ filter: SearchFilter, excluding excluded: RecordSet = RecordSet()) throws
    -> RecordFilter
  {
    try RecordFilter(
      filter, excluding: excluded, facets: snapshot.facets, everyRecord: matches.everyRecord)
  }
}
