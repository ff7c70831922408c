import InklingText

/// Works out what a search field shows besides its hits, from one state of the index.
struct Advisor {
  /// How many matches there are in the selected scope, and in each.
  struct ScopeCounts: Sendable {
    var total: Int
    var byScope: [SearchScope: Int]
  }

  let state: FieldState
  let snapshot: Snapshot
  let cache: CountCache

  var configuration: SearchConfiguration { state.configuration }

  /// "All", the custom scopes, and one for each value of the scope facet under the base filter.
  func scopes() throws -> [SearchScope] {
    guard let facet = configuration.scopeFacet else { return configuration.standingScopes }
    // Typing never cancels this count, so it also counts the token facets, which leaves them in the
    // cache for later suggestions.
    let query = SearchQuery(countedFacets: [facet] + configuration.tokenFacets)
    let counts = try cache.counts(for: query, within: state.baseFilter, in: snapshot)
    let collation = snapshot.layout.collation()
    let values = counts.facets[facet, default: []].map(\.value)
    return configuration.standingScopes
      + values.sorted { $0.sorts(before: $1, collation: collation) }.map { value in
        var scope = SearchScope(field: facet, value: value)
        scope.label = configuration.label(facet, value)
        return scope
      }
  }

  func scopeCounts() throws -> ScopeCounts {
    func counts(in scope: SearchScope, facets: [String] = []) throws -> Counts {
      let full = state.query(for: state.searched.searchText, in: scope)
      var query = full
      (query.filter, query.countedFacets) = (.all, facets)
      // A facet's counts normally ignore any filter on that facet. Scope counts must obey a typed
      // `field:value` even on the scope facet, so it is passed as a fixed filter.
      let typed = try? QueryText(of: query, layout: snapshot.layout).filter
      return try cache.counts(for: query, within: full.filter && (typed ?? .all), in: snapshot)
    }
    let all = try counts(in: .all, facets: configuration.scopeFacet.map { [$0] } ?? [])
    var byScope = [SearchScope.all: all.total]
    if let facet = configuration.scopeFacet {
      for each in all.facets[facet, default: []] {
        byScope[SearchScope(field: facet, value: each.value)] = each.count
      }
    }
    for scope in configuration.customScopes + [state.scope] where byScope[scope] == nil {
      byScope[scope] = try counts(in: scope).total
    }
    return ScopeCounts(total: byScope[state.scope] ?? 0, byScope: byScope)
  }

  /// The facet counts and histograms that the configuration asks for. Each ignores the tokens on
  /// its own facet.
  func facetCounts() throws -> Counts {
    var query = state.query(for: state.searched.searchText)
    query.filter = state.tokenFilters.either && state.tokenFilters.all
    (query.countedFacets, query.histograms) = (
      configuration.countedFacets, configuration.histograms
    )
    query.facetValueLimit = configuration.facetValueLimit
    return try cache.counts(
      for: query, within: state.baseFilter && state.scope.filter, in: snapshot)
  }

  func suggestions() throws -> [SearchSuggestion] {
    guard state.typed.openMention == nil else { return [] }
    let text = state.typed.searchText
    var sections: [(SearchSuggestion.Section, [String])] = [
      (.fixed, try first(.max, of: configuration.fixedSuggestions, matching: text, label: \.self)),
      (.recent, try first(.max, of: state.recentSearches, matching: text, label: \.self)),
    ]
    if !state.typed.isBlank {
      // The mentions are put back, since each suggestion replaces the whole text.
      let mentions = state.typed.mentionText
      var query = state.query(for: text)
      query.order = .typing
      let completions = try Search(query, in: snapshot).completions(
        configuration.suggestionLimit)
      (query.limit, query.allowsTypos) = (1, true)
      let correction = try Search(query, in: snapshot).findings().misspelling?.correction
      sections.append((.completion, completions.map { mentions + $0 }))
      sections.append((.correction, correction.map { [mentions + $0] } ?? []))
    }
    var seen: Set<String> = [state.typed.text.lowercased()]
    return sections.flatMap { section, texts in
      texts.filter { seen.insert($0.lowercased()).inserted }.map {
        SearchSuggestion(text: $0, section: section)
      }
    }
  }

  /// The first `count` items whose label has every word of `text`, without any correction.
  func first<Item>(
    _ count: Int, of items: some Sequence<Item>, matching text: String, label: (Item) -> String
  ) throws -> [Item] {
    try snapshot.layout.withAnalyzer { analyzer in
      let words = ParsedQuery(text, analyzer: &analyzer).words
      let readings = words.map { $0.readings.filter { $0.closeness == .asTyped } }
      var found: [Item] = []
      for item in items {
        guard found.count < count else { break }
        try Task.checkCancellation()
        let matcher = Matcher(analyzer.analyze(label(item)))
        if readings.allSatisfy({ !matcher.matches(of: $0).isEmpty }) { found.append(item) }
      }
      return found
    }
  }
}

extension SearchConfiguration {
  /// The scopes that do not depend on the records.
  var standingScopes: [SearchScope] {
    scopeFacet == nil && customScopes.isEmpty ? [] : [SearchScope(allScopeLabel)] + customScopes
  }
}
