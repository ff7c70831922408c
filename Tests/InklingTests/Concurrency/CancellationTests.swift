import InklingSQLite
import Testing

@testable import Inkling

/// The ways in which a cancellation can miss its call or hit another.
@Suite(.timeLimit(.minutes(5)))
struct CancellationTests {
  private static let countToAThousand: String = """
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000)
    SELECT count(*) FROM numbers
    """

  private let folder: TemporaryFolder
  private let index: SearchIndex<Book>

  init() async throws {
    folder = try TemporaryFolder()
    index = try await folder.shelf()
  }

  @Test func stopsAStatementThatWouldNeverEnd() async throws {
    let (started, steps) = (Latch(), Locked(0))
    let sql = Self.countToAThousand.replacing("n < 1000", with: "true")
    let probe: @Sendable () -> Void = {
      steps.withLock { $0 += 1 }
      if steps.withLock({ $0 }) == 1_000 { started.release() }
    }
    let endless = Interruption.probing(with: probe) {
      Task { try await index.store.pool.read { try $0.connection.integer(sql) } }
    }
    await started.wait()
    endless.cancel()
    await #expect(throws: CancellationError.self) { try await endless.value }
  }

  @Test func whileQueuedLeavesTheRunningCallAlone() async throws {
    let gate = Gate()
    let running = Task { try await count(after: gate.pass) }
    await gate.waitForArrival()
    let queued = Task { try await count { Issue.record("A cancelled call ran.") } }
    while index.store.pool.readers.loanCount < 2 { try await pause() }
    queued.cancel()
    gate.open()
    #expect(try await running.value == 1_000)
    await #expect(throws: CancellationError.self) { try await queued.value }
  }

  @Test func justAfterFinishingLeavesTheNextCallAlone() async throws {
    // One cancellation comes after the last statement, while the connection is still in hand.
    try await Task { try await index.store.pool.read(.background) { _ in Self.cancelThisTask() } }
      .value
    // Another comes when the connection has gone to the next caller.
    let finished = Task { try await count {} }
    _ = try await finished.value
    let gate = Gate()
    let next = Task { try await count(after: gate.pass) }
    await gate.waitForArrival()
    finished.cancel()
    gate.open()
    #expect(try await next.value == 1_000)
  }

  @Test func betweenStatementsIsNotLost() async throws {
    let read = Task {
      try await index.store.pool.read { snapshot in
        Self.cancelThisTask()
        // This is too short for SQLite to look for an interruption by itself.
        return try snapshot.connection.integer("SELECT 1")
      }
    }
    await #expect(throws: CancellationError.self) { try await read.value }
  }

  @Test func doesNotStopTheCleanUp() async throws {
    let read = Task { try await count(after: Self.cancelThisTask) }
    await #expect(throws: CancellationError.self) { try await read.value }
    let write = Task {
      try await index.synchronize(with: [Book(id: 9, title: "Nine")]) { _ in Self.cancelThisTask() }
    }
    await #expect(throws: CancellationError.self) { try await write.value }
    // This needs every reader and writer to have ended its transaction.
    #expect(try folder.connect().integer("PRAGMA wal_checkpoint(TRUNCATE)") == 0)
    #expect(try await index.ids() == [1, 2, 3, 4, 5])
  }

  @Test func isReportedOnlyByTheCallThatItStopped() async throws {
    let careless = Task {
      try await index.store.pool.read(.background) { snapshot in
        Self.cancelThisTask()
        return try? snapshot.connection.integer(Self.countToAThousand)
      }
    }
    await #expect(throws: CancellationError.self) { try await careless.value }
    let code = try await failure {
      try await index.store.pool.read(.background) {
        try $0.connection.integer("SELECT * FROM nowhere")
      }
    }
    #expect(code == .damaged)
  }

  @Test func aWriteThatWaitsForItsTurnLeavesTheLine() async throws {
    let gate = Gate()
    let running = Task { try await index.upsert([Book(id: 6, title: "Six")]) { _ in gate.pass() } }
    await gate.waitForArrival()
    let waiting = Task { try await index.removeAll() }
    while index.store.writes.turn.waitingCount == 0 { try await pause() }
    waiting.cancel()
    await #expect(throws: CancellationError.self) { try await waiting.value }
    gate.open()
    _ = try await running.value
    #expect(try await index.count() == 6)
  }

  @Test func aStreamThatEndsOnCancellationIsNotTakenForTheWholeSet() async throws {
    let waiting = Latch()
    let books = AsyncStream<Book> {
      waiting.release()
      await Latch().wait()
      return nil
    }
    let write = Task { try await index.synchronize(with: books) }
    await waiting.wait()
    write.cancel()
    await #expect(throws: CancellationError.self) { try await write.value }
    #expect(try await index.count() == 5)
  }

  private static func cancelThisTask() { withUnsafeCurrentTask { $0?.cancel() } }

  /// Counts on the one connection for background reads.
  private func count(after prepare: @Sendable () -> Void) async throws -> Int64 {
    try await index.store.pool.read(.background) {
      prepare()
      return try $0.connection.integer(Self.countToAThousand)
    }
  }
}
