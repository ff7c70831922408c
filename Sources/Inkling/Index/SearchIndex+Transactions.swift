import InklingSQLite

/// The machinery under every write: whose turn it is, and all or nothing.
extension SearchIndex {
  /// How a write treats its changes.
  struct WritePlan: Sendable {
    var progress: ProgressHandler?
    var expectedCount: Int?
    var removesOthers: Bool = false
  }

  /// Commits, as one transaction, the changes that `next` gives until it gives none.
  ///
  /// `next` runs on the caller's actor, while the writer stores what it gave last.
  nonisolated(nonsending) func write(
    _ plan: WritePlan, next: nonisolated(nonsending) () async throws -> [Change]
  ) async throws -> WriteSummary {
    try await takeTurn()
    defer { writeTurn.leave() }
    var changes = try await next()
    do {
      try await onWriter { [opener] in try Self.begin(plan, on: $0, opener: opener) }
      while !changes.isEmpty {
        let current = changes
        async let stored: Void = onWriter { try Self.apply(current, to: $0) }
        changes = try await next()
        try await stored
      }
    } catch {
      await writer.abandonWrite()
      throw error
    }
    return try await commit { _ in }
  }

  /// Commits some changes as one transaction.
  func write(_ changes: [Change]) async throws -> WriteSummary {
    try await takeTurn()
    defer { writeTurn.leave() }
    return try await commit(changes)
  }

  /// Runs `body` on the writer's connection, with no other write under way.
  func withWriter<Result: Sendable>(
    _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    try await takeTurn()
    defer { writeTurn.leave() }
    return try await onWriter(body)
  }

  /// Waits for earlier writes, and commits what was enqueued before this one.
  func takeTurn() async throws {
    try await writeTurn.enter()
    let enqueued = queue.take()
    do {
      _ = try await route()
      if !enqueued.isEmpty { _ = try await commit(enqueued) }
    } catch {
      queue.putBack(enqueued)
      writeTurn.leave()
      throw error
    }
  }

  nonisolated func onWriter<Result: Sendable>(
    _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    try await writer.perform(opening: opener.open, body)
  }

  private func commit(_ changes: [Change]) async throws -> WriteSummary {
    try await commit { [opener] database in
      try Self.begin(WritePlan(), on: database, opener: opener)
      try Self.apply(changes, to: database)
    }
  }

  private func commit(
    after prepare: @Sendable (Database) throws -> Void
  ) async throws -> WriteSummary {
    do {
      let (summary, generation) = try await onWriter { database in
        try prepare(database)
        let connection = database.connection
        let summary = try connection.interruptibly { try database.batch?.finish() }
        let generation = try database.snapshot().generation
        try Task.checkCancellation()
        try connection.commit()
        database.batch = nil
        database.checkpointIfNeeded()
        return (summary ?? WriteSummary(), generation)
      }
      announce(generation)
      return summary
    } catch {
      await writer.abandonWrite()
      throw error
    }
  }

  private static func begin(_ plan: WritePlan, on database: Database, opener: Opener) throws {
    guard database.isWritable else { throw SearchError.readOnly(opener.site.name) }
    for _ in 1...3 {
      try database.connection.beginWriting()
      _ = try FileFormat.inspect(database.connection, path: opener.site.name)
      let snapshot = try database.snapshot()
      let stored = snapshot.layout.manifest
      if try stored.reasonToRebuild(for: opener.manifest(replacing: stored)) == nil {
        database.batch = try WriteBatch(
          snapshot, progress: plan.progress, expectedCount: plan.expectedCount,
          removesOthers: plan.removesOthers)
        return
      }
      // Another process has rebuilt the index its own way since this one opened it.
      database.connection.rollBack()
      _ = try opener.reconcile(database)
    }
    throw SearchError.busy(opener.site.name)
  }

  private static func apply(_ changes: [Change], to database: Database) throws {
    try database.connection.interruptibly { try database.batch?.apply(changes) }
  }
}
