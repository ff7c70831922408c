/// Gives the writes to an index their turns, and makes each all or nothing.
///
/// A write joins the line on its caller's actor, so writes happen in the order of their calls.
actor WriteQueue {
  nonisolated let turn: Turnstile = Turnstile()
  nonisolated let queue: ChangeQueue = ChangeQueue()
  nonisolated let tasks: BackgroundTasks = BackgroundTasks()
  private nonisolated let pool: ConnectionPool
  private nonisolated let observer: ChangeObserver

  init(pool: ConnectionPool, observer: ChangeObserver) {
    (self.pool, self.observer) = (pool, observer)
  }

  /// Commits a change soon.
  nonisolated func enqueue(_ change: Change, id: String) {
    guard let batch = queue.append(change, id: id) else { return }
    tasks.add { Task { try? await withTurn(after: batch) {} } }
  }

  /// Returns once everything that was enqueued before the call is committed.
  nonisolated(nonsending) func flush() async throws { try await withTurn(after: queue.seal()) {} }

  /// Commits some changes as one transaction.
  nonisolated(nonsending) func write(_ changes: [Change]) async throws -> WriteSummary {
    try await withTurn(after: queue.seal()) { try await commit(changes) }
  }

  /// Commits changes that depend on what the index holds. No other write comes in between.
  ///
  /// `changes` runs on the caller's actor.
  nonisolated(nonsending) func write<Found: Sendable>(
    after look: @Sendable (Snapshot) throws -> Found, changes: (Found) throws -> [Change]
  ) async throws -> WriteSummary {
    try await withTurn(after: queue.seal()) {
      try await pool.open()
      return try await pool.connectionTurn.holding {
        let decided: [Change]
        do {
          let found = try await pool.onWriter { [opener = pool.opener] database in
            try opener.beginWrite(WriteBatch.Plan(), on: database)
            return try look(database.snapshot())
          }
          decided = try await onCallersActor { try changes(found) }
        } catch {
          await pool.writer.abandonWrite()
          throw error
        }
        return try await commit { try $0.apply(decided) }
      }
    }
  }

  /// Upserts, as one transaction, the records that `fill` puts in one chunk after another.
  ///
  /// `fill` runs on the caller's actor, while the writer stores the previous chunk. `mayRead` says
  /// whether `fill` might read from this index.
  nonisolated(nonsending) func write(
    _ plan: WriteBatch.Plan, mayRead: Bool,
    fill: nonisolated(nonsending) (inout DraftChunk) async throws -> Void
  ) async throws -> WriteSummary {
    try await withTurn(after: queue.seal()) {
      // With only one connection, a read in `fill` would wait for this transaction forever. So all
      // the records are gathered before it begins.
      let hasOneConnection = try await pool.open() == nil
      var chunk = DraftChunk(isUnbounded: hasOneConnection && mayRead)
      try await fill(&chunk)
      return try await pool.connectionTurn.holding {
        do {
          try await pool.onWriter { [opener = pool.opener] in try opener.beginWrite(plan, on: $0) }
          while !chunk.isLast {
            let changes = chunk.changes
            async let stored: Void = pool.onWriter { try $0.apply(changes) }
            chunk = DraftChunk()
            try await fill(&chunk)
            try await stored
          }
        } catch {
          await pool.writer.abandonWrite()
          throw error
        }
        return try await commit { [chunk] in try $0.apply(chunk.changes) }
      }
    }
  }

  /// Runs `body` on the writer's connection, with no other write under way.
  nonisolated(nonsending) func withWriter<Result: Sendable>(
    _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    try await withTurn(after: queue.seal()) {
      try await pool.open()
      return try await pool.onWriter { database in
        defer { database.checkpointIfNeeded() }
        return try body(database)
      }
    }
  }

  /// Waits for earlier writes, commits the enqueued changes up to a batch, and runs `body`.
  nonisolated(nonsending) func withTurn<Result>(
    after batch: Int, _ body: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    try await turn.holding {
      try await commitEnqueued(through: batch)
      return try await body()
    }
  }

  /// Commits the enqueued changes up to and including `batch`. The caller must hold ``turn``.
  nonisolated(nonsending) func commitEnqueued(through batch: Int) async throws {
    let enqueued = queue.changes(through: batch)
    guard !enqueued.isEmpty else { return }
    _ = try await commit(enqueued)
    queue.remove(through: batch)
  }

  private func commit(_ changes: [Change]) async throws -> WriteSummary {
    try await pool.open()
    return try await commit { [opener = pool.opener] database in
      try opener.beginWrite(WriteBatch.Plan(), on: database)
      try database.apply(changes)
    }
  }

  private func commit(
    after prepare: @Sendable (Database) throws -> Void
  ) async throws -> WriteSummary {
    do {
      let (summary, revision) = try await pool.onWriter { database in
        // A failed write is rolled back before the lane is released, so that no read on this
        // connection sees it half done.
        defer { database.abandonWrite() }
        try prepare(database)
        return try database.commitWrite()
      }
      observer.announce(revision)
      return summary
    } catch {
      await pool.writer.abandonWrite()
      throw error
    }
  }
}
