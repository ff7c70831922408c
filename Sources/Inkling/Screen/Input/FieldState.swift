/// Everything about a search field that its hits and advice depend on, fixed at one moment.
struct FieldState: Sendable {
  /// The inputs that decide the hits, for telling whether a new search is needed. A query cannot
  /// serve for that, because a criterion such as "today" makes a different filter each time.
  struct Request: Equatable {
    /// The query without its filter.
    let query: SearchQuery
    let tokens: [SearchToken]
    let facetsRequiringAllTokens: Set<String>
    let scope: SearchScope
    let baseFilter: SearchFilter
  }

  let configuration: SearchConfiguration
  /// What is in the field.
  let typed: FieldText
  /// The text that the hits are for. In the modes that wait for a submit, it is the last submitted
  /// text.
  let searched: FieldText
  let isSubmitted: Bool
  let tokens: [SearchToken]
  let scope: SearchScope
  let baseFilter: SearchFilter
  let order: SearchOrder
  let recentSearches: [String]

  var request: Request {
    var query = queryForHits
    query.filter = .all
    return Request(
      query: query, tokens: tokens,
      facetsRequiringAllTokens: configuration.facetsRequiringAllTokens, scope: scope,
      baseFilter: baseFilter)
  }

  var tokenFilters: (either: SearchFilter, all: SearchFilter) {
    tokens.filters(requiringAllIn: configuration.facetsRequiringAllTokens)
  }

  var listsNothing: Bool {
    !configuration.listsAllWhenEmpty && tokens.isEmpty
      && searched.searchText.allSatisfy(\.isWhitespace)
  }

  /// The query for an array's matches, which has no pages.
  var queryForMatches: SearchQuery {
    var query = query(for: searched.searchText)
    (query.promoted, query.grouping) = (configuration.promoted, configuration.grouping)
    return query
  }

  /// The query for the first page of hits.
  var queryForHits: SearchQuery {
    var query = queryForMatches
    query.limit = configuration.paging.pageSize
    query.explainsHits = configuration.explainsHits
    return query
  }

  /// The query for `text` with the field's tokens, in `scope` or else in the selected scope.
  func query(for text: String, in scope: SearchScope? = nil) -> SearchQuery {
    let (scope, tokens) = (scope ?? self.scope, tokenFilters)
    var query = SearchQuery(
      text, filter: .all(of: [baseFilter, scope.filter, tokens.either, tokens.all]), order: order,
      fields: scope.fields, allowsTypos: configuration.allowsTypos)
    query.leniency = configuration.leniency
    query.synonyms = configuration.synonyms
    query.partialMatches = configuration.partialMatches
    (query.operators, query.timeZone) = (configuration.operators, configuration.timeZone)
    query.now = configuration.now
    return query
  }
}
