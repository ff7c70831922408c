extension SearchModel {
  /// Waits until the model has finished all its work. It is meant for tests.
  ///
  /// ```swift
  /// search.text = "wiz"
  /// try await search.settle()
  /// #expect(search.hits.map(\.id) == [1, 2])
  /// ```
  ///
  /// When it returns, the results, tokens, suggestions, scopes and counts reflect the model's
  /// input, its records and every earlier write. Choices and recent searches have been stored. Like
  /// any other use, it opens a closed index.
  ///
  /// - Throws: Only `CancellationError`. A failed search is reported in ``phase``.
  public func settle() async throws {
    // Awaiting another task cannot be cancelled. So a separate task does the waiting, and this one
    // can stop waiting for it.
    let waiting = LiveWork.followingUp { Task<Void, any Error> { try await finishWork() } }
    defer { waiting.cancel() }
    try await waiting.sharedValue
  }

  private func finishWork() async throws {
    await store.catchUp()
    var works: [LiveWork] {
      (loader?.works ?? [])
        + [array?.work, engine.advice, engine.scopeListing, recents.work].compactMap(\.self)
    }
    // Each piece of work may start another.
    repeat {
      try Task.checkCancellation()
      await array?.indexer.task?.value
      await engine.opening?.value
      for work in works { await work.settle() }
    } while engine.opening != nil || array?.indexer.task != nil
      || works.contains(where: \.isRunning) || loader?.receiveUnread() == true
  }
}
