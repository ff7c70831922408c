/// From a new model to an open index.
extension SearchModel {
  /// Whether the model has yet to learn the index's fields.
  var needsOpening: Bool { input.facets == nil }

  func open() {
    guard engine.opening == nil else { return }
    phase = .opening
    engine.opening = index.store.writes.tasks.add(startOpening)
  }

  /// Starts to index the array that the model was made with. Every other write comes after that.
  func load(_ records: [Record]) {
    let turn = index.store.writes.turn
    turn.reserve()
    engine.loading = Task { [index] in
      try await turn.usingReservation {
        // SwiftUI makes a model each time that it makes the view, and drops all but the first.
        try Task.checkCancellation()
        try await index.upsert(records)
      }
    }
  }

  private func startOpening() -> Task<Void, Never> {
    Task { [weak self, index, recents, loading = engine.loading] in
      guard !Task.isCancelled else { return }
      defer { self?.engine.opening = nil }
      do {
        try await loading?.value
        let fields = try await index.store.pool.read { $0.layout.fields }
        try await recents.load(.interactive)
        self?.didOpen(facets: fields.filter(\.isFacet).map(\.name))
      } catch is CancellationError {
        // Closing the index has stopped its rebuild. This job waits until it is open again.
        self?.engine.advice.start { [weak self] _ in await self?.open() }
      } catch {
        self?.fail(with: SearchError(wrapping: error))
      }
    }
  }

  private func didOpen(facets: [String]) {
    input.facets = facets
    inputDidChange(jumpingTo: engine.earlyJump.take())
    listScopes()
    followRecentSearches()
  }
}
