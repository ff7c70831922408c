/// The machinery under every write: whose turn it is, and all or nothing.
///
/// A write joins the line on its caller's actor, so writes happen in the order of their calls.
extension SearchIndex {
  private static var recordsPerChunk: Int { 256 }
  private static var bytesPerChunk: Int { 4 << 20 }

  /// Commits some changes as one transaction.
  nonisolated(nonsending) func write(_ changes: [Change]) async throws -> WriteSummary {
    try await withTurn(after: queue.seal()) { try await commit(changes) }
  }

  /// Upserts, as one transaction, the records that `next` gives.
  ///
  /// `next` runs on the caller's actor, while the writer stores the chunk that it gave before.
  nonisolated(nonsending) func write(
    _ plan: WriteBatch.Plan, next: nonisolated(nonsending) () async throws -> Record?
  ) async throws -> WriteSummary {
    try await withTurn(after: queue.seal()) {
      try await open()
      var chunk = try await nextChunk(from: next)
      do {
        try await onWriter { [opener] in try $0.beginWrite(plan, opener: opener) }
        while !chunk.isLast {
          let changes = chunk.changes
          async let stored: Void = onWriter { try $0.apply(changes) }
          chunk = try await nextChunk(from: next)
          try await stored
        }
      } catch {
        await writer.abandonWrite()
        throw error
      }
      return try await commit { [chunk] in try $0.apply(chunk.changes) }
    }
  }

  /// Runs `body` on the writer's connection, with no other write under way.
  nonisolated(nonsending) func withWriter<Result: Sendable>(
    _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    try await withTurn(after: queue.seal()) {
      try await open()
      return try await onWriter { database in
        defer { database.checkpointIfNeeded() }
        return try body(database)
      }
    }
  }

  /// Waits for earlier writes, commits the enqueued changes up to a batch, and runs `body`.
  nonisolated(nonsending) func withTurn<Result>(
    after batch: Int, _ body: nonisolated(nonsending) () async throws -> Result
  ) async throws -> Result {
    try await writeTurn.holding {
      let enqueued = queue.changes(through: batch)
      if !enqueued.isEmpty {
        _ = try await commit(enqueued)
        queue.remove(through: batch)
      }
      return try await body()
    }
  }

  nonisolated(nonsending) func onWriter<Result: Sendable>(
    _ body: @Sendable (Database) throws -> Result
  ) async throws -> Result {
    try await writer.perform(opening: opener.open, body)
  }

  private nonisolated(nonsending) func nextChunk(
    from next: nonisolated(nonsending) () async throws -> Record?
  ) async throws -> (changes: [Change], isLast: Bool) {
    var changes: [Change] = []
    var bytes = 0
    while changes.count < Self.recordsPerChunk, bytes < Self.bytesPerChunk {
      guard let record = try await next() else { return (changes, true) }
      let (draft, size) = try coder.measuredDraft(of: record)
      changes.append(.upsert(draft))
      bytes += size
    }
    return (changes, false)
  }

  private func commit(_ changes: [Change]) async throws -> WriteSummary {
    try await open()
    return try await commit { [opener] database in
      try database.beginWrite(WriteBatch.Plan(), opener: opener)
      try database.apply(changes)
    }
  }

  private func commit(
    after prepare: @Sendable (Database) throws -> Void
  ) async throws -> WriteSummary {
    do {
      let (summary, generation) = try await onWriter { database in
        try prepare(database)
        return try database.commitWrite()
      }
      announce(generation)
      return summary
    } catch {
      await writer.abandonWrite()
      throw error
    }
  }
}
