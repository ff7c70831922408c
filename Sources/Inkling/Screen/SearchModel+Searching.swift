/// From a change in the field to its results.
extension SearchModel {
  var fieldState: FieldState {
    let typed = input.typed(under: configuration)
    return FieldState(
      configuration: configuration, typed: typed,
      searched: configuration.mode == .asYouType ? typed : input.submitted(under: configuration),
      isSubmitted: input.isSubmitted, tokens: tokens, scope: scope, baseFilter: baseFilter,
      order: order, recentSearches: recentSearches)
  }

  /// Starts a new search if the input needs one, and then works out the advice again.
  func inputDidChange(jumpingTo place: HitPlace? = nil) {
    isSettled = false
    let state = fieldState
    guard !needsOpening else {
      // An array is searched even before its index is open.
      array?.search(for: state)
      engine.earlyJump = place
      return open()
    }
    stopAdvising()
    loadHits(for: state, from: place)
    array?.search(for: state)
    if phase != .searching { advise() }
  }

  func configurationDidChange() {
    input.adapt(to: configuration)
    scopeBar.adapt(to: configuration)
    if recents.list == configuration.recentSearchList {
      recents.limit = configuration.recentSearchLimit
    } else {
      recents = RecentSearches(in: store, configuration: configuration)
      followRecentSearches()
    }
    inputDidChange()
    listScopes()
  }

  func followRecentSearches() {
    guard !needsOpening else { return }
    recents.follow { [weak self] in self?.inputDidChange() }
  }

  func didLoad(failure: SearchError?) {
    if let failure { return fail(with: failure) }
    let exactTotal = loader?.total
    if let exactTotal {
      indexTotal = exactTotal
    } else if engine.hasTotalFromHits {
      // A write has made the list too long for the hits to give the total. The advice is started
      // again, so that it counts the matches.
      (indexTotal, engine.advicePlan) = (nil, nil)
    }
    engine.hasTotalFromHits = exactTotal != nil
    indexPhase = loader?.isEmpty == false ? .results : .noMatches
    advise()
  }

  func didList() {
    guard loader == nil, !needsOpening, !indexPhase.isFailure else { return }
    stopAdvising()
    if phase != .searching { advise() }
  }

  func fail(with error: SearchError) {
    stopAdvising()
    clearHits(for: .failed(error))
    offer([], tokens: [])
    scopeBar.show(counts: nil)
    isSettled = true
  }

  private func loadHits(for state: FieldState, from place: HitPlace?) {
    guard let loader, !state.listsNothing else {
      clearHits(for: .idle)
      loader?.cancel()
      engine.request = nil
      return
    }
    let request = state.request
    guard request != engine.request || indexPhase.isFailure || place != nil else { return }
    if request != engine.request { (engine.request, indexTotal) = (request, nil) }
    indexPhase = .searching
    loader.load(state.queryForHits, from: place ?? .offset(0))
  }

  private func clearHits(for phase: SearchPhase) {
    loader?.clear()
    (indexTotal, engine.hasTotalFromHits, indexPhase) = (nil, false, phase)
  }

  private func stopAdvising() {
    engine.advice.start(nil)
    engine.advicePlan = nil
  }
}
