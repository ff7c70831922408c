import InklingSQLite
import Testing

@testable import Inkling

@Suite(.timeLimit(.minutes(5)))
struct SessionTests {
  private let folder: TemporaryFolder
  private let index: SearchIndex<Book>
  private let session: SearchSession<Book>

  init() async throws {
    folder = try TemporaryFolder()
    index = try await folder.shelf(options: SearchIndexOptions(refreshInterval: nil))
    session = index.session()
  }

  @Test func theNewestInputWinsWithoutWaitingForTheOlder() async throws {
    let gate = Gate()
    Interruption.probing(with: gate.pass) { session.update("wizard") }
    await gate.waitForArrival()
    session.update("sol")
    #expect(try await next().hits.map(\.id) == [4])
    gate.open()
    for text in ["t", "to", "tom", "tomb"] { session.update(text) }
    #expect(try await next().query.text == "tomb")
  }

  @Test func anUnreadAnswerIsTakenBack() async throws {
    session.update("wizard")
    await index.settleSessions()
    session.update("solaris")
    #expect(try await next().query.text == "solaris")
  }

  @Test func answersAreThoseOfAOneShotSearch() async throws {
    let text = "wizzard of ea"
    let lengths = Array(0...text.count)
    for length in lengths + lengths.reversed() {
      let typed = String(text.prefix(length))
      session.update(typed)
      #expect(try await next().description == index.search(typed).description)
      if length == text.count { try await index.delete(id: 1) }
    }
  }

  @Test func aWriteRefreshesTheQueryUntilItIsCancelled() async throws {
    session.update("wizard")
    #expect(try await next().total == 2)
    try await index.delete(id: 1)
    #expect(try await next().hits.map(\.id) == [2])

    session.cancel()
    let reads = index.store.pool.readers.loanCount
    try await index.delete(id: 2)
    await index.settleSessions()
    #expect(index.store.pool.readers.loanCount == reads)
  }

  @Test func aWriteDuringASearchIsNotMissed() async throws {
    let (gate, steps) = (Gate(), Locked(0))
    let probe: @Sendable () -> Void = {
      steps.withLock { $0 += 1 }
      // By now the search has its snapshot.
      if steps.withLock({ $0 }) == 5 { gate.pass() }
    }
    Interruption.probing(with: probe) { session.update("wizard") }
    await gate.waitForArrival()
    try await index.delete(id: 1)
    gate.open()
    await index.settleSessions()
    #expect(try await next().hits.map(\.id) == [2])
  }

  @Test func aFailureDoesNotEndIt() async throws {
    session.update(String(repeating: "a", count: SearchLimits.queryBytes + 1))
    #expect(try await failure(of: next) == .limitExceeded)
    session.update("solaris")
    #expect(try await next().total == 1)
  }

  @Test func countsFollowTheHits() async throws {
    // A search is reported once it has been counted, and before the counts are delivered.
    let gate = Gate()
    var options = SearchIndexOptions(refreshInterval: nil)
    options.onEvent = { _ in gate.pass() }
    let session = SearchIndex<Book>(at: folder.file(), options: options).session()
    var outcomes = session.outcomes.makeAsyncIterator()
    session.update(SearchQuery("ocean", countedFacets: ["genre"]))
    let first = try #require(await outcomes.next()).result.get()
    #expect(first.hits.count == 2 && first.counts == nil)
    gate.open()
    let second = try #require(await outcomes.next()).result.get()
    #expect(second.hits.map(\.id) == first.hits.map(\.id) && second.counts != nil)
  }

  @Test func countsAgreeWithTheHitsThoughACommitComesBetween() async throws {
    let (gate, pages) = (Gate(), Locked<[SearchPage<Book>]>([]))
    let answering = Task { [index] in
      try await index.answer(SearchQuery("ocean", countedFacets: ["genre"]), cache: Locked(nil)) {
        page in
        pages.withLock { $0.append(page) }
        if page.counts == nil { gate.pass() }
      }
    }
    await gate.waitForArrival()
    try await index.delete(id: 4)
    gate.open()
    try await answering.value
    let last = try #require(pages.withLock { $0.last })
    #expect(last.total == 2 && last.counts?["genre"]?.map(\.count).reduce(0, +) == 2)
  }

  @Test func survivesClosingAndCatchesUp() async throws {
    session.update("wizard")
    #expect(try await next().total == 2)
    await index.close()
    try await SearchIndex<Book>(at: folder.file()).delete(id: 1)
    try await index.open()
    #expect(try await next().hits.map(\.id) == [2])
    await index.close()
    session.update("solaris")
    #expect(try await next().hits.map(\.id) == [4])
  }

  @Test func itsWorkEndsWhenItIsReleased() async throws {
    let (gate, wasCancelled, done) = (Gate(), Locked(false), Latch())
    var released: SearchSession<Book>? = index.session()
    let probe: @Sendable () -> Void = {
      gate.pass()
      wasCancelled.withLock { $0 = Task.isCancelled }
      done.release()
    }
    Interruption.probing(with: probe) { released?.update("wizard") }
    await gate.waitForArrival()
    released = nil
    gate.open()
    await done.wait()
    #expect(wasCancelled.withLock { $0 })
  }

  @Test func cancellingTheReaderEndsTheOutcomes() async {
    let reader = Task { await session.outcomes.first { _ in true } }
    reader.cancel()
    #expect(await reader.value == nil)
  }

  private func next() async throws -> SearchPage<Book> {
    try #require(await session.outcomes.first { _ in true }).result.get()
  }
}
