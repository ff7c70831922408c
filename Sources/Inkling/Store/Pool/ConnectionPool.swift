import InklingSQLite

/// Opens and closes the connections to an index, and lends them out.
actor ConnectionPool {
  private enum State {
    case closed
    case opening(Task<Connection.Access?, any Error>)
    /// The access mode that readers connect with. It is `nil` for an index that has only the
    /// writer's connection.
    case open(Connection.Access?)
  }

  nonisolated let opener: Opener
  nonisolated let writer: Lane
  nonisolated let readers: ReaderPool
  /// Held during a write transaction that takes several steps. A read that has to share the
  /// writer's connection takes it too, so that it never sees a write half done.
  nonisolated let connectionTurn: Turnstile = Turnstile()
  /// The callers that are waiting for the index to open.
  private(set) var openingWaiters: Int = 0
  private nonisolated let observer: ChangeObserver
  /// The readers' access mode while the file is open and watched. It lets sessions read without a
  /// hop to this actor.
  private nonisolated let sessionAccess: Locked<Connection.Access?> = Locked(nil)
  private var state: State = .closed

  init(opener: Opener, observer: ChangeObserver) {
    (self.opener, self.observer) = (opener, observer)
    writer = Lane("writer", context: opener.context, qos: .default)
    readers = ReaderPool(context: opener.context)
  }

  // MARK: Lending

  /// Runs `body` against one state of the index, on a connection for reading.
  func read<Result: Sendable>(
    _ urgency: ReaderPool.Urgency = .interactive, _ body: @Sendable (Snapshot) throws -> Result
  ) async throws -> Result {
    try await withReader(urgency) { try $0.read(body) }
  }

  /// Like ``read(_:_:)``, for a session's job. It goes straight to a reader's lane when it can,
  /// because each change of thread costs a good part of a fast search. Bypassing this actor is safe
  /// because closing waits for the sessions' jobs.
  nonisolated(nonsending) func readForSession<Result: Sendable>(
    _ body: @Sendable (Snapshot) throws -> Result
  ) async throws -> Result {
    guard let access = sessionAccess.withLock({ $0 }) else {
      return try await read(.interactive, body)
    }
    let (lane, loan) = readers.lend(for: .interactive)
    defer { readers.takeBack(loan) }
    return try await lane.perform(opening: opener.reader(access: access)) { try $0.read(body) }
  }

  func withReader<Result: Sendable>(
    _ urgency: ReaderPool.Urgency, _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    let (lane, loan) = readers.lend(for: urgency)
    defer { readers.takeBack(loan) }
    guard let access = try await readerAccess() else {
      return try await connectionTurn.holding { try await onWriter(body) }
    }
    watchIfNeeded()
    return try await lane.perform(
      opening: opener.reader(access: access), body)
  }

  nonisolated(nonsending) func onWriter<Result: Sendable>(
    _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    try await writer.perform(opening: opener.open, body)
  }

  nonisolated func releaseMemory() {
    opener.context.cache.removeAll()
    // A lane may be busy for long, with an export or a rebuild, so none is waited for.
    for lane in readers.lanes + [writer] { Task { await lane.releaseMemory() } }
  }

  // MARK: Opening

  /// Opens the index if need be. Cancelling stops a rebuild that no one else is waiting for.
  @discardableResult
  func open() async throws -> Connection.Access? {
    do {
      return try await readerAccess()
    } catch is CancellationError {
      if openingWaiters == 0, case .opening(let task) = state {
        task.cancel()
        _ = await task.result
      }
      throw CancellationError()
    }
  }

  /// Opens the index if need be. One task does that for all callers, so that cancelling a keystroke
  /// does not start a rebuild over.
  private func readerAccess() async throws -> Connection.Access? {
    try Task.checkCancellation()
    switch state {
    case .open(let access): return access
    case .closed: state = .opening(Task { try await connect() })
    case .opening(let task):
      openingWaiters += 1
      defer { openingWaiters -= 1 }
      do {
        return try await task.sharedValue
      } catch is CancellationError where task.isCancelled {
        // The last waiter cancelled the opening just as this caller arrived, so try again.
      }
    }
    return try await readerAccess()
  }

  private func connect() async throws -> Connection.Access? {
    do {
      let (access, revision) = try await onWriter {
        ($0.sharedAccess, try $0.read(\.state.revision))
      }
      state = .open(access)
      observer.announce(opening: revision)
      resumeIfOpen()
      return access
    } catch {
      state = .closed
      // The sessions that were waiting get their answers at the next opening.
      if error is CancellationError, opener.context.isClosing {
        observer.refreshAll()
      }
      throw error
    }
  }

  private func resumeIfOpen() {
    if case .open = state, !opener.context.isClosing { observer.liveWork.resume() }
  }

  // MARK: Closing

  /// Holds back the sessions' refreshing, and stops the work that closing is not to wait for.
  func beginClosing(stopsUpgrades: Bool) {
    opener.context.closings.withLock {
      ($0.count, $0.stopsUpgrades) = ($0.count + 1, $0.stopsUpgrades || stopsUpgrades)
    }
    observer.liveWork.pause()
    stopWatching()
  }

  /// Waits for the reads and the opening that are under way.
  func drain() async {
    await withCheckedContinuation { readers.resumeAfterCurrentReads($0) }
    if case .opening(let task) = state { _ = await task.result }
  }

  /// Closes every connection. No write may be under way.
  func closeConnections() async {
    if case .open = state { state = .closed }
    // The writer goes last, and so is the one that moves the log into the file.
    for lane in readers.lanes + [writer] { await lane.close() }
  }

  func endClosing() {
    opener.context.closings.withLock {
      $0.count -= 1
      if $0.count == 0 { $0 = IndexContext.Closings() }
    }
    resumeIfOpen()
  }

  // MARK: Watching

  /// Watches for the writes of other processes, while the index is open and has sessions.
  private func watchIfNeeded() {
    guard needsWatching, case .open(let access) = state else { return }
    sessionAccess.withLock { $0 = access }
    observer.startPolling { [weak self] in await self?.poll() }
  }

  private func stopWatching() {
    sessionAccess.withLock { $0 = nil }
    observer.stopPolling()
  }

  private var needsWatching: Bool {
    guard case .open = state else { return false }
    return !opener.context.isClosing && observer.hasSessions
  }

  private func poll() async {
    guard needsWatching else { return stopWatching() }
    let revision = try? await read(.background) { $0.state.revision }
    if let revision, !Task.isCancelled { observer.announce(revision) }
  }
}
