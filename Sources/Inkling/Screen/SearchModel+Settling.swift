extension SearchModel {
  /// Waits until the model has nothing left to do, as a test needs.
  ///
  /// ```swift
  /// search.text = "wiz"
  /// try await search.settle()
  /// #expect(search.hits.map(\.id) == [1, 2])
  /// ```
  ///
  /// Its results, tokens, suggestions, scopes and counts are then those of its input, of its records
  /// and of every earlier write, and its choices and recent searches are stored. Like any use, it
  /// opens a closed index.
  ///
  /// - Throws: Only `CancellationError`. A search that fails is in ``phase``.
  public func settle() async throws {
    // Waiting for other tasks cannot be cancelled, so that is left to a task of its own.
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
