import InklingSQLite
import Testing

@testable import Inkling

/// Who waits for whom, and in what order changes land.
@Suite(.timeLimit(.minutes(5)))
struct OrderTests {
  private let folder: TemporaryFolder
  private let index: SearchIndex<Book>
  private let gate: Gate = Gate()

  init() async throws {
    folder = try TemporaryFolder()
    index = try await folder.shelf(options: SearchIndexOptions(lockTimeout: .zero))
  }

  @Test func readersDoNotWaitForTheWriter() async throws {
    let write = await startHeldWrite()
    #expect(try await index.ids() == [1, 2, 3, 4, 5])
    #expect(try await index.search(SearchQuery("wizard", countedFacets: [])).total == 2)
    #expect(try await index.record(id: 6) == nil)
    gate.open()
    _ = try await write.value
    #expect(try await index.count() == 6)
  }

  @Test func neitherAWriteNorCountsWaitForAnExport() async throws {
    let seen = Locked<[Int]>([])
    let export = Task {
      try await index.forEachRecord { book in
        gate.pass()
        seen.withLock { $0.append(book.id) }
      }
    }
    await gate.waitForArrival()
    try await index.removeAll()
    #expect(try await index.search(SearchQuery(countedFacets: [])).total == 0)
    gate.open()
    try await export.value
    #expect(seen.withLock { $0 } == [1, 2, 3, 4, 5])
  }

  @Test func enqueuedChangesKeepTheirOrderAndCoalesce() async throws {
    let write = await startHeldWrite()
    for draft in 1...50 { try index.enqueueUpsert(Book(id: 7, title: "Draft \(draft)")) }
    try index.enqueueUpsert(Book(id: 8, title: "Fleeting"))
    try index.enqueueDelete(id: 8)
    try index.enqueueDelete(id: 1)
    try index.enqueueUpsert(Book(id: 1, title: "Back again"))
    #expect(index.store.writes.queue.changes(through: index.store.writes.queue.seal()).count == 3)
    gate.open()
    try await index.flush()
    #expect(try await index.record(id: 7)?.title == "Draft 50")
    #expect(try await index.record(id: 1)?.title == "Back again")
    #expect(try await index.record(id: 8) == nil)
    _ = try await write.value
  }

  @Test func aWriteComesBetweenWhatWasEnqueuedBeforeAndAfterIt() async throws {
    let held = await startHeldWrite()
    try index.enqueueUpsert(Book(id: 7, title: "Before"))
    let write = Task { try await index.removeAll() }
    while index.store.writes.turn.waitingCount < 2 { try await pause() }
    try index.enqueueUpsert(Book(id: 8, title: "After"))
    gate.open()
    try await index.flush()
    #expect(try await index.ids() == [8])
    _ = try await (held.value, write.value)
  }

  @Test func anEnqueuedChangeNeedsNoFlush() async throws {
    let session = index.session()
    var outcomes = session.outcomes.makeAsyncIterator()
    session.update("fiasco")
    #expect(try await outcomes.next()?.result.get().total == 0)
    try index.enqueueUpsert(Book(id: 7, title: "Fiasco"))
    #expect(try await outcomes.next()?.result.get().total == 1)
  }

  @Test func enqueuedChangesOutliveAFailureAndAClose() async throws {
    let rival = try folder.connect()
    try rival.beginWriting()
    try index.enqueueUpsert(Book(id: 7, title: "Kept"))
    try index.enqueueUpsert(Book(id: 8, title: "Dropped"))
    #expect(try await failure { try await index.flush() } == .busy)
    await index.close()
    rival.rollBack()
    try index.enqueueDelete(id: 8)
    try await index.flush()
    #expect(try await index.ids() == [1, 2, 3, 4, 5, 7])
  }

  @Test func closingWaitsForAWriteEvenIfItIsCancelled() async throws {
    let write = await startHeldWrite()
    let closing = Task { await index.close() }
    closing.cancel()
    while index.store.writes.turn.waitingCount == 0 { try await pause() }
    gate.open()
    await closing.value
    // The last connection to close leaves nothing in the log.
    #expect(try folder.contents()["index-wal"]?.isEmpty != false)
    #expect(try await write.value.inserted == 1)
  }

  /// Starts a write that has stored a sixth book and stays uncommitted until the gate opens.
  private func startHeldWrite() async -> Task<WriteSummary, any Error> {
    let write = Task { try await index.upsert([Book(id: 6, title: "Six")]) { _ in gate.pass() } }
    await gate.waitForArrival()
    return write
  }
}
