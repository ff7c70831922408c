/// From a new model to an open index.
extension SearchModel {
  /// Whether the model has yet to learn the index's fields.
  var needsOpening: Bool { input.facets == nil }

  func open() {
    guard engine.opening == nil else { return }
    indexPhase = .opening
    engine.opening = store.writes.tasks.add(startOpening)
  }

  private func startOpening() -> Task<Void, Never> {
    Task { [weak self, store, recents, indexing = array?.indexer.task] in
      guard !Task.isCancelled else { return }
      defer { self?.engine.opening = nil }
      do {
        await indexing?.value
        let fields = try await store.pool.read { $0.layout.fields }
        try await recents.load(.interactive)
        self?.didOpen(facets: fields.filter(\.isFacet).map(\.name))
      } catch is CancellationError {
        // Closing the index stopped its rebuild. This job is held back until the index is open
        // again, and then retries.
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
