import InklingText

/// A query that lists all its matches at once, and loads no record to do so. It is how an array is
/// searched: the records that hold the text literally are matches too, and ties follow the array.
struct FullSearch {
  private let query: SearchQuery
  private let keepsOrder: Bool
  private let literal: RecordSet
  private let snapshot: Snapshot
  /// It is `nil` for a text that is beyond the limits of a query, and so is only found literally.
  private let search: Search?

  /// With `keepsOrder`, how well a record matches has no say in its place.
  init(_ query: SearchQuery, keepsOrder: Bool, adding literal: RecordSet, in snapshot: Snapshot)
    throws
  {
    (self.query, self.literal, self.snapshot) = (query, literal, snapshot)
    self.keepsOrder = keepsOrder && !query.order.isByField
    var selecting = query
    // By relevance one word would make a match, which only a ranked list can afford.
    if self.keepsOrder { selecting.order = .typing }
    do {
      search = try Search(selecting, in: snapshot)
    } catch let error as SearchError where error == .queryTooLong || error == .tooManyWords {
      search = nil
    }
  }

  /// What the query was taken to mean. It is complete once the matches have been listed.
  var interpretation: Interpretation? {
    search.map {
      Interpretation(text: query.text, plan: $0.matches.widestPlan, layout: snapshot.layout)
    }
  }

  /// The matches in order and in their groups, and their number before the groups were cut short.
  func listing(tiesBy ties: GivenOrderRule) throws -> (placements: [Ranking.Placement], total: Int)
  {
    let matches = try select(query.filter, from: candidates())
    let ordered = try orderedByText(matches, ties: ties)
    let ranking = try Ranking(rules: leadingRules() + [GivenOrderRule(following: ordered)])
    let (places, bucket) = (0..<matches.count, Bucket(records: matches))
    let listing =
      try query.grouping.map {
        try Groups($0, ranking: ranking, in: snapshot.facets).listing(places, of: bucket)
      } ?? ranking.listing(places, of: bucket)
    return (listing.placements, matches.count)
  }

  /// Counts the matches by some facets. A facet's counts ignore `filter` where it tests that facet,
  /// and always obey `fixed`. The query's own filter must be the two together.
  func counts(passing filter: SearchFilter, within fixed: SearchFilter) throws -> Counts {
    try Counts(
      of: select(fixed, from: candidates()), filter: filter, for: query, in: snapshot.facets,
      everyRecord: snapshot.everyRecord())
  }

  /// What to offer as "did you mean". A text that is there literally needs nothing.
  func correction() throws -> String? {
    guard search != nil, try select(query.filter, from: literal).isEmpty else { return nil }
    var first = query
    (first.limit, first.grouping) = (1, nil)
    return try Search(first, in: snapshot).findings().misspelling?.correction
  }

  /// The records that are listed if they pass the query's filter.
  private func candidates() throws -> RecordSet {
    guard let selection = search?.selection else { return literal }
    // A list that is not ranked would mix the guesses in with the rest.
    if keepsOrder, try !selection.listsPartialMatches(), case let sure = try sureMatches(),
      try !select(query.filter, from: sure).isEmpty
    {
      return sure
    }
    return try obeyingOperators(selection.allMatches().records).union(literal)
  }

  /// The records that have the text literally, or have its words without a guess.
  private func sureMatches() throws -> RecordSet {
    guard let search else { return literal }
    return try obeyingOperators(
      search.matches.records(among: search.matches.everyRecord, upTo: .omitted)
    )
    .union(literal)
  }

  /// Those of some records that the text's `-words` and `field:value` leave.
  private func obeyingOperators(_ records: RecordSet) throws -> RecordSet {
    guard let search else { return records }
    return try select(
      search.typedFilter, from: records.subtracting(search.selection.filter.excluded))
  }

  /// The best first. Literal text comes after the matches that needed no guess, and before those
  /// that did.
  private func orderedByText(_ matches: RecordSet, ties: GivenOrderRule) throws -> [RecordNumber] {
    guard let search, !keepsOrder else { return ties.sorted(matches) }
    guard search.matches.wordCount > 0 else {
      return [matches.intersection(literal), matches.subtracting(literal)].flatMap(ties.sorted)
    }
    let rules = try search.orders().ranking(for: query.order, text: query.text).rules
    let bucket =
      try query.order.isByField
      ? search.selection.listed() : Bucket(records: search.matches.everyRecord)
    // The last rule is the order of adding.
    let ranked = try Ranking(rules: rules.dropLast() + [ties])
      .first(bucket.records.count, of: bucket).filter { matches.contains($0.record) }
    let guesses = ranked.filter(\.fit.isGuess).map(\.record)
    return ranked.filter { !$0.fit.isGuess }.map(\.record) + guesses.filter(literal.contains)
      + ties.sorted(matches.subtracting(RecordSet(unsorted: ranked.map(\.record))))
      + guesses.filter { !literal.contains($0) }
  }

  /// The rules that count for more than the text: the fields that the order begins with, and the
  /// promotion unless the text's own ranking has seen to that. Guesses still come last.
  private func leadingRules() throws -> [any RankingRule] {
    let fields = query.order.keys.prefix {
      if case .recent = $0 {
        search?.matches.wordCount == 0
      } else {
        SearchOrder(keys: [$0]).isByField
      }
    }
    guard keepsOrder || !fields.isEmpty || search?.matches.wordCount == 0 else { return [] }
    var blank = SearchQuery(promoted: query.promoted)
    blank.now = query.now
    let orders = try Search(blank, in: snapshot).orders()
    let rules = try orders.ranking(for: SearchOrder(keys: fields + [.typing]), text: "").rules
      .dropLast(orders.ties().rules.count)
    return try fields.isEmpty ? Array(rules) : [GivenFirstRule(first: sureMatches())] + rules
  }

  private func select(_ filter: SearchFilter, from records: RecordSet) throws -> RecordSet {
    try RecordFilter(filter, facets: snapshot.facets, everyRecord: snapshot.everyRecord())
      .select(from: records)
  }
}

extension Fit {
  /// Whether the match may have needed a guess, or may lack a word.
  fileprivate var isGuess: Bool { closeness.isGuess || !isComplete }
}
