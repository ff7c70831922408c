/// The *advice* is the work that follows the hits: turning text into tokens, suggestions and
/// counts.
extension SearchModel {
  /// Which kinds of advice are wanted. A write can change that, since it can give a text its first
  /// hits or remove its last.
  struct AdvicePlan: Equatable {
    let suggests: Bool
    let counts: Bool
  }

  /// Works out the advice for the field as it is, the quickest parts first.
  func advise() {
    let state = fieldState
    let hasTotal = loader == nil || engine.hasTotalFromHits
    let plan = AdvicePlan(
      suggests: shouldSuggest(for: state),
      counts: configuration.countsMatches && !(hasTotal && scopes.isEmpty))
    guard plan != engine.advicePlan else { return }
    engine.advicePlan = plan
    if !plan.suggests { offer([], tokens: []) }
    let countsFacets = !configuration.countedFacets.isEmpty || !configuration.histograms.isEmpty
    if !countsFacets { show(counts: [:], histograms: [:]) }
    let cache = (loader == nil ? array?.countCache : nil) ?? engine.countCache
    let step = Step(model: self, store: store, state: state, cache: cache)
    engine.advice.start { _ in
      if state.mayMakeTokens { await step.run({ try $0.conversion() }, then: { $0.apply($1) }) }
      if plan.suggests {
        await step.run({ try ($0.suggestions(), $0.suggestedTokens()) }) {
          $0.offer($1.0, tokens: $1.1)
        }
      }
      await step.deliver { $0.isSettled = true }
      if plan.counts { await step.run({ try $0.scopeCounts() }, then: { $0.show($1) }) }
      guard countsFacets else { return }
      await step.run({ try $0.facetCounts() }) {
        $0.show(counts: $1.facets, histograms: $1.histograms)
      }
    }
  }

  /// Lists the scopes. That does not depend on the text, so typing does not interrupt it.
  func listScopes() {
    guard !needsOpening, configuration.scopeFacet != nil else {
      return engine.scopeListing.start(nil)
    }
    let step = Step(model: self, store: store, state: fieldState, cache: engine.countCache)
    engine.scopeListing.start { _ in
      await step.run({ try $0.scopes() }, then: { $0.scopeBar.show($1) })
    }
  }

  /// Shows suggestions. A token that was shown before keeps its id, so that its row stays put.
  func offer(_ texts: [SearchSuggestion], tokens new: [SearchToken]) {
    if suggestions != texts { suggestions = texts }
    let looksSame = new.elementsEqual(suggestedTokens) {
      $0 == $1 && ($0.label, $0.count) == ($1.label, $1.count)
    }
    guard !looksSame else { return }
    let earlier = suggestedTokens.filter { shown in !tokens.contains { $0.id == shown.id } }
    let new = new.map { token in
      var token = token
      token.id = earlier.first { $0 == token }?.id ?? token.id
      return token
    }
    suggestedTokens.overwrite(with: new)
  }

  private func shouldSuggest(for state: FieldState) -> Bool {
    guard !state.typed.isTooLong else { return false }
    let isSearched = state.typed.text == state.searched.text
    if state.typed.openMention != nil || (isSearched && phase == .noMatches) { return true }
    guard !state.isSubmitted else { return false }
    return state.typed.isBlank || configuration.alwaysSuggests
      || configuration.mode == .suggestUntilSubmit
  }

  private func apply(_ conversion: TokenConversion) {
    if input.apply(conversion, under: configuration) { inputDidChange() }
  }

  private func show(_ counts: Advisor.ScopeCounts) {
    if phase != .idle { indexTotal = counts.total }
    scopeBar.show(counts: counts.byScope)
  }

  private func show(counts new: [String: [FacetCount]], histograms bins: [String: FacetHistogram]) {
    let new = new.filter { configuration.countedFacets.contains($0.key) }
    if counts != new { counts = new }
    if histograms != bins { histograms = bins }
  }

  /// Asks an ``Advisor`` one thing in the background, and gives the answer to the model.
  private struct Step: Sendable {
    weak var model: SearchModel?
    let store: Store
    let state: FieldState
    let cache: CountCache

    func run<Answer: Sendable>(
      _ ask: @Sendable (Advisor) throws -> Answer,
      then show: @MainActor (SearchModel, Answer) -> Void
    ) async {
      guard !Task.isCancelled else { return }
      do {
        let answer = try await store.pool.read(.background) {
          try ask(Advisor(state: state, snapshot: $0, cache: cache))
        }
        await deliver { show($0, answer) }
      } catch {
        await deliver { $0.indexPhase = .failed(SearchError(wrapping: error)) }
      }
    }

    /// The advice is cancelled on the main actor too, so an answer that passes the check for
    /// cancellation here is current.
    @MainActor
    func deliver(_ change: @MainActor (SearchModel) -> Void) {
      if !Task.isCancelled, let model { change(model) }
    }
  }
}
