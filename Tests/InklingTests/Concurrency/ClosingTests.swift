import Foundation
import InklingTestProcess
import Testing

@testable import Inkling

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct ClosingTests {
  private let folder: TemporaryFolder
  private let gate: Gate = Gate()

  init() async throws { folder = try await TemporaryFolder.withLedger() }

  @Test(arguments: [true, false])
  func nothingThatAModelBeganOpensTheFileAgain(isNew: Bool) async throws {
    let (index, other) = (SearchIndex<Entry>(at: folder.file()), try SecondProcess(folder.file()))
    let configuration = SearchConfiguration { $0.alwaysSuggests = true }
    var model = SearchModel(index, configuration: configuration)
    for round in 3..<11 {
      if isNew { model = SearchModel(index, configuration: configuration) }
      model.text = "ledger \(round)"
      model.submit()
      await index.close()
      for _ in 1...3 {
        await index.settleSessions()
        #expect(try await other.ask(.findLocks) == "false")
      }
      // What was held back goes on at the next use.
      try await index.open()
      try await model.settle()
      #expect(model.hits.map(\.id) == [round])
    }
    await index.close()
    model.text = "ledger"
    try await model.settle()
    #expect(model.hits.count == 8 && model.recentSearches.first == "ledger 10")
  }

  @Test func closingStopsARebuildAndTheNextUseFinishesIt() async throws {
    let before = try folder.contents()["index"]
    let index = heldInRebuild()
    let model = SearchModel(index)
    model.text = "margin"
    let search = Task { try await index.ids("margin") }
    await gate.waitForArrival()
    try await close(index) { $0.stopsUpgrades }
    await #expect(throws: CancellationError.self) { try await search.value }
    #expect(try folder.contents()["index"] == before)

    #expect(try await index.verifiedRound() == 1)
    try await model.settle()
    #expect(model.hits.count == 8)
  }

  @Test(arguments: [true, false])
  func aRebuildThatEnqueuedChangesNeedGoesOnUnlessClosingIsCancelled(cancels: Bool) async throws {
    let index = heldInRebuild()
    try index.enqueueDelete(id: 3)
    await gate.waitForArrival()
    try await close(index, isCancelled: cancels) { $0.count > 0 && $0.stopsUpgrades == cancels }
    #expect(try await SearchIndex<SearchDocument>(at: folder.file()).count() == (cancels ? 8 : 7))
    try await index.flush()
    #expect(try await index.ids("margin").count == 7)
  }

  @Test(arguments: [true, false])
  func closingStopsACompactionOrARepair(repairs: Bool) async throws {
    let (index, before) = (SearchIndex<Entry>(at: folder.file()), try folder.contents()["index"])
    let hold: ProgressHandler = { [gate] _ in gate.pass() }
    let work = Task {
      if repairs {
        try await index.repair(progress: hold)
      } else {
        try await index.compact(progress: hold)
      }
    }
    await gate.waitForArrival()
    try await close(index) { $0.count > 0 }
    await #expect(throws: CancellationError.self) { try await work.value }
    #expect(try folder.contents() == ["index": #require(before)])
  }

  @Test(arguments: [true, false])
  func cancellingAnOpeningStopsARebuildThatNoOneElseWaitsFor(isAlone: Bool) async throws {
    let index = heldInRebuild()
    let opening = Task { try await index.open() }
    await gate.waitForArrival()
    let search = isAlone ? nil : Task { try await index.ids("margin") }
    while await index.store.pool.openingWaiters < (isAlone ? 1 : 2) { try await pause() }
    opening.cancel()
    while await index.store.pool.openingWaiters > (isAlone ? 0 : 1) { try await pause() }
    gate.open()
    await #expect(throws: CancellationError.self) { try await opening.value }
    _ = try await search?.value
    let found = try await SearchIndex<SearchDocument>(at: folder.file()).ids("margin")
    #expect(found.count == (isAlone ? 0 : 8))
  }

  @Test func releasingMemoryEmptiesTheCachesAndChangesNoAnswer() async throws {
    let index = SearchIndex<Entry>(at: folder.file())
    index.releaseMemory()
    #expect(try folder.contents().count == 1)
    let model = SearchModel(index)
    try await model.type("ledgre")
    await index.settleSessions()
    let isCached = { index.store.sessionCaches.all.contains { $0.withLock { $0 != nil } } }
    #expect(isCached())
    index.releaseMemory()
    #expect(!isCached())
    try await model.type("ledgre 4")
    #expect(model.hits.map(\.id) == [4])
  }

  /// An index whose first use begins a rebuild, which then waits at the gate.
  private func heldInRebuild() -> SearchIndex<Entry> {
    SearchIndex(
      at: folder.file(), schema: Entry.widerSchema,
      options: SearchIndexOptions(onRebuildProgress: { [gate] _ in gate.pass() }))
  }

  /// Closes the index, and opens the gate once that is under way.
  private func close(
    _ index: SearchIndex<Entry>, isCancelled: Bool = false,
    until isUnderWay: (IndexContext.Closings) -> Bool
  ) async throws {
    let closing = Task { await index.close() }
    if isCancelled { closing.cancel() }
    while !isUnderWay(index.store.context.closings.withLock { $0 }) { try await pause() }
    gate.open()
    await closing.value
  }
}
