import InklingSQLite
import InklingText

/// One query against one state of an index.
final class Search {
  /// A matching record, and how close its match is if the way that it was found tells.
  typealias Placement = (rank: Rank, closeness: Closeness?)

  /// The first matches in some order, and the number of all matches if finding them showed it.
  typealias Ranking = (placements: [Placement], total: Int?)

  let query: SearchQuery
  let snapshot: Snapshot
  let scope: ColumnScope
  let resolver: TermResolver
  let filter: FilterPlan
  /// The words of the query: as typed until ``correct()`` is called.
  private(set) var words: [Expansion]
  /// The records that the query's `-words` rule out.
  private(set) var excluded: Match = .nothing
  private(set) lazy var collation: Condition.Collation = snapshot.layout.collation()
  private var isCorrected: Bool = false

  init(_ query: SearchQuery, in snapshot: Snapshot, knowledge: WordKnowledge = WordKnowledge())
    throws
  {
    guard query.offset >= 0, query.limit >= 0 else { throw SearchError.negativePaging }
    guard query.text.utf8.count <= SearchLimits.queryBytes else { throw SearchError.queryTooLong }
    let layout = snapshot.layout
    var parsed = layout.withAnalyzer { ParsedQuery(query.text, analyzer: &$0) }
    guard parsed.partCount <= SearchLimits.queryWords else { throw SearchError.tooManyWords }
    if query.order == .relevance { parsed.addCharacterPairs() }
    for name in query.countedFacets ?? [] { _ = try layout.slot(ofFacet: name) }

    self.query = query
    self.snapshot = snapshot
    scope = try ColumnScope(fields: query.fields, layout: layout)
    resolver = TermResolver(lexicon: snapshot.lexicon, knowledge: knowledge)
    if query.filter != .all, knowledge.sample == nil {
      resolver.knowledge.sample = try FacetSample(of: snapshot)
    }
    filter = try FilterPlan(query.filter, layout: layout, sample: resolver.knowledge.sample)
    words = parsed.words.map(Expansion.init)
    try exclude(parsed.exclusions)
  }

  var knowledge: WordKnowledge { resolver.knowledge }

  var interpretation: Interpretation {
    Interpretation(text: query.text, words: words, scope: scope, layout: snapshot.layout)
  }

  /// The page of records that the query asks for.
  func findings() throws -> Findings {
    let most = SearchLimits.records
    let end = min(query.offset, most) + min(query.limit, most)
    // One more than the page tells whether there is another.
    let (placements, total): Ranking =
      switch query.order.kind {
      case .typing: try rankForTyping(first: end + 1)
      case .relevance: try rankByRelevance(first: end + 1)
      case .field(let name, let isAscending):
        try rank(byField: name, isAscending: isAscending, first: end + 1)
      }
    let rows = try placements.prefix(end).dropFirst(query.offset).map {
      Findings.Row(record: try snapshot.connection.record(ranked: $0.rank), closeness: $0.closeness)
    }
    let listsAll = words.isEmpty && excluded.isNothing && query.filter == .all
    let exact = listsAll ? snapshot.recordCount : placements.count <= end ? placements.count : total
    return Findings(
      rows: rows, total: exact ?? placements.count, isTotalExact: exact != nil,
      hasMore: placements.count > end, interpretation: interpretation)
  }

  func exclude(_ words: [QueryWord]) throws {
    let candidates = words.flatMap { Expansion($0).candidates(upTo: .asTyped) }
    guard !candidates.isEmpty else { return }
    excluded = .any(of: [excluded, try resolver.match(candidates, scope: scope)])
  }

  /// Adds the corrections of each word. Most keystrokes fill their page without them.
  func correct() throws {
    guard !isCorrected, query.allowsTypos, scope.allowsTypos else { return }
    let corrector = Corrector(resolver: resolver) { [self] in
      try exists(resolver.match($0, scope: ColumnScope(fields: nil, layout: snapshot.layout)))
    }
    (words, isCorrected) = (try corrector.expand(words.map(\.word)), true)
  }

  /// The records that the text matches at least as closely as `limit`, or at all.
  func textMatch(upTo limit: Closeness? = nil) throws -> Match {
    if limit == nil { try correct() }
    let matches = try words.map { try resolver.match($0.candidates(upTo: limit), scope: scope) }
    return query.order == .relevance && !words.isEmpty ? .any(of: matches) : .all(of: matches)
  }
}
