/// Which tokens to suggest.
extension Advisor {
  /// The tokens whose label matches what is being typed, that have hits and are not yet chosen.
  func suggestedTokens() throws -> [SearchToken] {
    let mention = state.typed.openMention
    guard mention != nil || configuration.tokenTrigger == nil else { return [] }
    // Without a mention, choosing a token replaces the whole text, so its count must not depend on
    // that text.
    let typed = mention?.value ?? state.typed.searchText
    var query = state.query(for: mention == nil ? "" : state.typed.settledText)
    let (alternatives, required) = state.tokenFilters
    let fixed = SearchFilter.all(of: [state.baseFilter, state.scope.filter, required])
    query.filter = alternatives

    let offered: [SearchToken]
    if let range = try mention.flatMap(rangeToken) {
      offered = try counted([range].filter(isNew), for: query, within: fixed)
    } else {
      offered = try tokens(matching: typed, in: mention?.field, for: query, within: fixed)
    }
    return offered.prefix(max(0, configuration.suggestionLimit)).map {
      $0.excluded(if: mention?.isExcluded == true)
    }
  }

  /// The values that have hits, in one facet or else in all token facets, the most frequent first.
  func facetValues(
    in field: String?, for query: SearchQuery, within fixed: SearchFilter
  ) throws -> [(field: String, tally: FacetCount)] {
    let facets = field.map { [$0] } ?? configuration.tokenFacets
    guard !facets.isEmpty else { return [] }
    var query = query
    query.countedFacets = facets
    let counts = try cache.counts(for: query, within: fixed, in: snapshot).facets
    return facets.flatMap { facet in counts[facet, default: []].map { (field: facet, tally: $0) } }
      .sorted { $0.tally.count > $1.tally.count }
  }

  func token(field: String, tally: FacetCount) -> SearchToken {
    var token = SearchToken(field: field, value: tally.value)
    (token.labeler, token.count) = (configuration.label, tally.count)
    return token
  }

  private func isNew(_ token: SearchToken) -> Bool { !state.tokens.contains(where: token.isAbout) }

  /// The first custom tokens and facet values whose label matches a text.
  private func tokens(
    matching text: String, in field: String?, for query: SearchQuery, within fixed: SearchFilter
  ) throws -> [SearchToken] {
    let candidates = field == nil ? configuration.customTokens : []
    let custom = try counted(
      first(.max, of: candidates, matching: text, label: \.label), for: query, within: fixed)
    let values = try facetValues(in: field, for: query, within: fixed)
    // Matching ignores punctuation, so check the sign too: `>1` must not suggest the value 1000.
    let sign = text.first { $0 != "=" && TypedRange.signs.contains($0) }
    let offered = [AnySequence(custom), AnySequence(values.lazy.map(token))].joined().lazy
      .filter { token in isNew(token) && sign.map { token.label.contains($0) } != false }
    return try first(configuration.suggestionLimit, of: offered, matching: text, label: \.label)
  }

  /// Those of `tokens` that have hits, each with its `count` set.
  private func counted(_ tokens: [SearchToken], for query: SearchQuery, within fixed: SearchFilter)
    throws -> [SearchToken]
  {
    try tokens.compactMap {
      var (token, query, filter) = ($0, query, $0.filter)
      // As with a facet's values, the count ignores the tokens that this one would be ORed with.
      let others = query.filter.conjuncts.filter {
        token.isComparison || $0.fieldNames != filter.fieldNames
      }
      filter = .all(of: others + [fixed, filter])
      query.filter = .all
      token.count = try cache.counts(for: query, within: filter, in: snapshot).total
      return token.count == 0 ? nil : token
    }
  }
}
