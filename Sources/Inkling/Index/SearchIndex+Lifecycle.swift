extension SearchIndex {
  /// Opens the index now rather than at its first use, so that a failure or a rebuild comes early.
  public func open() async throws { _ = try await route() }

  /// Releases every lock on the file, as an app must before it is suspended.
  ///
  /// It first writes what is enqueued and waits for the writes and searches under way. The next use
  /// opens the index again, and sessions carry on. Enqueued changes that cannot be written are kept.
  public func close() async {
    // In a task of its own, because the locks must go even if the caller has been cancelled.
    await Task { await closeConnections() }.value
  }

  /// Runs `body` against one state of the index, on a connection for reading.
  func read<Result: Sendable>(
    _ urgency: ReaderPool.Urgency = .interactive, _ body: @Sendable (Snapshot) throws -> Result
  ) async throws -> Result {
    try await withReader(urgency) { try $0.read(body) }
  }

  func withReader<Result: Sendable>(
    _ urgency: ReaderPool.Urgency, _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    guard let access = try await route().access else {
      try await writeTurn.enter()
      defer { writeTurn.leave() }
      return try await writer.perform(opening: opener.open, body)
    }
    if poller == nil { startPolling() }
    let number = readers.take(for: urgency)
    let lane = readers.lanes[number]
    let result: Swift.Result<Result, any Error>
    do {
      result = .success(
        try await lane.perform(opening: { [opener] in try opener.openReader(access: access) }, body)
      )
    } catch {
      result = .failure(error)
    }
    readers.giveBack(number)
    // This call may have been on its way to the lane when the index was closed.
    if case .closed = state { await lane.close() }
    return try result.get()
  }

  /// Opens the index if need be. One task does that for all callers, so that cancelling a keystroke
  /// does not start a rebuild over.
  func route() async throws -> Route {
    switch state {
    case .open(let route): return route
    case .opening(let task): return try await task.sharedValue
    case .closed:
      let task = Task { try await connect() }
      state = .opening(task)
      return try await task.sharedValue
    }
  }

  /// Tells the sessions if the records have changed.
  func announce(_ generation: Int64) {
    defer { announcedGeneration = generation }
    guard let announcedGeneration, announcedGeneration != generation else { return }
    for work in liveWork.all { work.refresh() }
  }

  private func connect() async throws -> Route {
    do {
      let route = try await writer.perform(opening: opener.open) {
        Route(access: $0.sharedAccess, generation: try $0.read(\.generation))
      }
      state = .open(route)
      announce(route.generation)
      return route
    } catch {
      state = .closed
      throw error
    }
  }

  private func closeConnections() async {
    try? await flush()
    guard opener.site.path != nil else { return }
    if case .opening(let task) = state { _ = await task.result }
    stopPolling()
    await settleSessions()
    guard (try? await writeTurn.enter()) != nil else { return }
    defer { writeTurn.leave() }
    // A write that was ahead in the queue may have set them going again.
    if case .open(let route) = state, route.access != nil { await settleSessions() }
    stopPolling()
    if case .open = state { state = .closed }
    for lane in readers.lanes + [writer] { await lane.close() }
    opener.site.lexiconCache.removeAll()
  }

  private func settleSessions() async {
    for work in liveWork.all { await work.settle() }
  }

  /// Watches for the writes of other processes, for as long as there are sessions.
  private func startPolling() {
    guard let interval = opener.options.refreshInterval, !liveWork.all.isEmpty else { return }
    poller = Task(priority: .utility) { [weak self] in
      while (try? await Task.sleep(for: interval)) != nil, await self?.poll() == true {}
    }
  }

  private func poll() async -> Bool {
    guard !Task.isCancelled else { return false }
    guard case .open = state, !liveWork.all.isEmpty else {
      stopPolling()
      return false
    }
    let generation = try? await read(.background) { $0.generation }
    if let generation, !Task.isCancelled { announce(generation) }
    return true
  }

  private func stopPolling() {
    poller?.cancel()
    poller = nil
  }
}
