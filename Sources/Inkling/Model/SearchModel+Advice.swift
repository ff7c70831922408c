import Foundation

/// What follows the hits: tokens made from text, suggestions, and counts.
extension SearchModel {
  /// Works out the advice for the last change, the quickest parts first.
  func advise() {
    guard let state = engine.awaitingAdvice.take() else { return }
    let suggests = shouldSuggest(for: state)
    if !suggests {
      if !suggestions.isEmpty { suggestions = [] }
      if !suggestedTokens.isEmpty { suggestedTokens = [] }
    }
    let counts =
      configuration.countsMatches && (total == nil || !configuration.standingScopes.isEmpty)
    let step = Step(model: self, index: index, state: state, cache: engine.countCache)
    engine.advice.start {
      if state.mayMakeTokens {
        await step.run({ try $0.conversion() }, then: { model, made in made.map(model.convert) })
      }
      if suggests {
        await step.run({ try $0.suggestions() }, then: { $0.suggestions = $1 })
        await step.run({ try $0.suggestedTokens() }, then: { $0.suggest($1) })
      }
      guard counts else { return }
      await step.run({ try $0.scopeCounts() }) { model, counts in
        if !state.listsNothing { model.total = counts.total }
        model.engine.scopeCounts = counts.byScope
        model.show(model.scopes)
      }
    }
  }

  /// Lists the scopes. That does not depend on the text, so typing does not interrupt it.
  func listScopes() {
    guard engine.facets != nil, configuration.scopeFacet != nil else { return }
    let step = Step(model: self, index: index, state: fieldState, cache: engine.countCache)
    engine.scopeListing.start { await step.run({ try $0.scopes() }, then: { $0.show($1) }) }
  }

  func add(_ new: [SearchToken]) {
    tokens = new.reduce(into: tokens) { tokens, token in
      var token = token
      tokens.removeAll(where: token.isAbout)
      if tokens.contains(where: { $0.id == token.id }) { token.id = UUID() }
      tokens.append(token)
    }
  }

  private func shouldSuggest(for state: FieldState) -> Bool {
    let isSearched = state.typed.text == state.searched.text
    if state.typed.openMention != nil || (isSearched && phase == .noMatches) { return true }
    guard !state.isSubmitted else { return false }
    return state.typed.isBlank || configuration.alwaysSuggests
      || configuration.mode == .suggestUntilSubmit
  }

  private func convert(_ conversion: Advisor.Conversion) {
    if isSubmitted { submittedText = conversion.text }
    let wasSubmitted = isSubmitted
    text = conversion.text
    isSubmitted = wasSubmitted
    add(conversion.tokens)
  }

  /// Shows suggested tokens. One that was shown before keeps its id, so that its row stays put.
  private func suggest(_ new: [SearchToken]) {
    suggestedTokens = new.map { token in
      var token = token
      token.id = suggestedTokens.first { $0 == token }?.id ?? token.id
      if tokens.contains(where: { $0.id == token.id }) { token.id = UUID() }
      return token
    }
  }

  private func show(_ listed: [SearchScope]) {
    // A picker needs its selection among its choices, even when no record has that value any more.
    let all = listed.isEmpty || listed.contains(scope) ? listed : listed + [scope]
    scopes = all.map { scope in
      var scope = scope
      scope.count = engine.scopeCounts.map { $0[scope] ?? 0 }
      return scope
    }
  }

  /// Asks an ``Advisor`` one thing in the background, and gives the answer to the model.
  private struct Step: Sendable {
    weak var model: SearchModel?
    let index: SearchIndex<Record>
    let state: FieldState
    let cache: CountCache

    @MainActor
    func run<Answer: Sendable>(
      _ ask: @Sendable (Advisor) throws -> Answer,
      then show: @MainActor (SearchModel, Answer) -> Void
    ) async {
      do {
        let answer = try await index.read(.background) {
          try ask(Advisor(state: state, snapshot: $0, cache: cache))
        }
        // Changes cancel on this actor, so an answer that gets past this is current.
        guard !Task.isCancelled, let model else { return }
        show(model, answer)
      } catch {
        guard !Task.isCancelled else { return }
        model?.phase = .failed(SearchError(wrapping: error))
      }
    }
  }
}

extension FieldState {
  fileprivate var mayMakeTokens: Bool {
    !typed.mentions.isEmpty || configuration.makesTokensOnExactMatch
      || configuration.tokenDelimiter.map(typed.text.contains) == true
      || (isSubmitted && configuration.makesTokensOnSubmit)
  }
}
