/// From a change in the field to its hits.
extension SearchModel {
  var fieldState: FieldState {
    let typed = fieldText(text)
    return FieldState(
      configuration: configuration, typed: typed,
      searched: configuration.mode == .asYouType ? typed : fieldText(submittedText),
      isSubmitted: isSubmitted, tokens: tokens, scope: scope, baseFilter: baseFilter, order: order,
      recentSearches: recentSearches)
  }

  func fieldText(_ text: String) -> FieldText {
    FieldText(text, facets: engine.facets ?? [], trigger: configuration.tokenTrigger)
  }

  func start() {
    engine.listening = Task { [weak self, session = engine.session] in
      for await outcome in session.outcomes { self?.receive(outcome) }
    }
    open()
  }

  func inputDidChange() {
    guard engine.facets != nil else { return open() }
    let state = fieldState
    engine.advice.start(nil)
    engine.awaitingAdvice = state
    var query = state.query(for: state.searched.searchText)
    query.limit = engine.query?.limit ?? 0
    if state.listsNothing {
      engine.session.cancel()
      engine.query = nil
      (hits, hasMore, total, phase) = ([], false, nil, .idle)
    } else if query != engine.query || !(phase == .searching || phase.hasAnswer) {
      query.limit = configuration.pageSize
      total = nil
      search(query)
    }
    if phase != .searching { advise() }
  }

  func search(_ query: SearchQuery) {
    engine.query = query
    phase = .searching
    engine.session.update(query)
  }

  private func open() {
    guard engine.opening == nil else { return }
    phase = .opening
    engine.opening = Task { [weak self, index, records = engine.records] in
      do {
        if let records { try await index.upsert(records) }
        let (fields, recents) = try await index.read {
          ($0.layout.fields, try $0.connection.recentSearches())
        }
        self?.didOpen(facets: fields.filter(\.isFacet).map(\.name), recentSearches: recents)
      } catch {
        self?.engine.opening = nil
        self?.phase = .failed(SearchError(wrapping: error))
      }
    }
  }

  private func didOpen(facets: [String], recentSearches stored: [String]) {
    (engine.facets, engine.records) = (facets, nil)
    recentSearches = Self.tidied(recentSearches + stored, limit: configuration.recentSearchLimit)
    inputDidChange()
    listScopes()
  }

  private func receive(_ outcome: SearchSession<Record>.Outcome) {
    guard outcome.query == engine.query else { return }
    let matchedNothing = phase == .noMatches
    switch outcome.result {
    case .success(let page):
      (hits, hasMore) = (page.hits, page.hasMore)
      if page.isTotalExact { total = page.total }
      phase = page.hits.isEmpty ? .noMatches : .results
      // A write can decide whether there are suggestions, by giving the text hits or taking them.
      if matchedNothing != page.hits.isEmpty { engine.awaitingAdvice = fieldState }
      advise()
    case .failure(let error):
      (hits, hasMore, total, phase) = ([], false, nil, .failed(error))
      (suggestions, suggestedTokens) = ([], [])
    }
  }
}

extension SearchPhase {
  fileprivate var hasAnswer: Bool { self == .results || self == .noMatches }
}
