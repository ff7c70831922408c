import Foundation
import InklingSQLite
import InklingTestProcess
import Testing

@testable import Inkling

/// Cancels a call at its first chance, then at its second, and so on until it finishes. The
/// steps grow longer, since each attempt starts over. `INKLING_FUZZ_ROUNDS` keeps them short for longer.
@Suite(.timeLimit(.minutes(5)))
struct AbortSweepTests {
  private static let queries: [SearchQuery] = [
    SearchQuery(""), SearchQuery("wizzard earths"), SearchQuery("\"le guin\" -tombs"),
    SearchQuery("the o", countedFacets: ["genre"]), SearchQuery("ocean dark", order: .relevance),
    SearchQuery("the", filter: .field("year") > 1950, order: .ascending("title")),
  ]

  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  @Test(arguments: queries, [true, false])
  func aSearchDisturbsNoOther(query: SearchQuery, onFreshConnections: Bool) async throws {
    let index = try await folder.shelf()
    let expected = try await index.search(query).description
    let cache = Locked<SessionCache?>(nil)
    let answer = try await sweep {
      let page = Locked("")
      try await index.answer(query, cache: cache) { found in
        page.withLock { $0 = found.description }
      }
      return page.withLock { $0 }
    } afterEach: { () async throws in
      #expect(try await index.search(query).description == expected)
      // A connection's first search also reads the schema and sets FTS5 up.
      if onFreshConnections { for lane in index.store.pool.readers.lanes { await lane.close() } }
    }
    #expect(answer == expected)
  }

  @Test func aWriteRollsBack() async throws {
    let index = SearchIndex<Entry>(at: folder.file())
    try await index.commit(round: 1)
    try await sweep {
      try await index.commit(round: 2)
    } afterEach: { () async throws in
      #expect(try await index.verifiedRound() == 1)
    }
    #expect(try await index.verifiedRound() == 2)
  }

  @Test func aCompactionChangesNothing() async throws {
    let index = SearchIndex<Entry>.inMemory()
    try await index.commit(round: 1)
    try await sweep {
      try await index.compact()
    } afterEach: { () async throws in
      #expect(try await index.ids(Entry.word(for: 1)).count == 8)
    }
    #expect(try await index.verifiedRound() == 1)
  }

  @Test func aCheckReportsNoFalseDamage() async throws {
    let index = SearchIndex<Entry>(at: folder.file())
    try await index.commit(round: 1, count: 1)
    #expect(try await sweep(index.check) {} == [])
    #expect(try await index.delete(id: 3).deleted == 1)
  }

  @Test func aBackupLeavesNoFile() async throws {
    let (index, elsewhere) = (try await SearchIndex.shelf(), try TemporaryFolder())
    try await sweep {
      try await index.backUp(to: elsewhere.file())
    } afterEach: { () async throws in
      #expect(try elsewhere.contents().isEmpty)
    }
    #expect(try await SearchIndex<Book>(at: elsewhere.file()).check() == [])
  }

  /// Returns what the call gave when it first ran to its end.
  @discardableResult
  private func sweep<Value: Sendable>(
    _ call: @escaping @Sendable () async throws -> Value, afterEach: () async throws -> Void
  ) async throws -> Value {
    var step = 0
    while true {
      step += 1 + step / FuzzSettings.rounds(or: 24).count
      let attempt = await Attempt(cancellingAt: step, call)
      if let value = try attempt.value() {
        #expect(step > 3 && !attempt.wasCancelled, "The cancellation at step \(step) was ignored.")
        return value
      }
      try await afterEach()
    }
  }
}
