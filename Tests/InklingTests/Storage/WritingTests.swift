import Foundation
import Testing

@testable import Inkling

@Suite(.timeLimit(.minutes(5)))
struct WritingTests {
  private struct Mishap: Error {}

  private static let volumes: [Book] = (100..<1_200).map { Book(id: $0, title: "Volume \($0)") }

  private let index: SearchIndex<Book>

  init() async throws { index = try await SearchIndex.shelf() }

  @Test func saysWhatAWriteDid() async throws {
    let changes = [Book.shelf[0], Book(id: 2, title: "Tehanu"), Book(id: 6, title: "Fiasco")]
    #expect(try await index.upsert(changes) == WriteSummary(inserted: 1, updated: 1, unchanged: 1))
    #expect(try await index.delete(ids: [3, 3, 99]) == WriteSummary(deleted: 1))
    #expect(try await index.record(id: 2) == changes[1])
    #expect(try await index.record(id: 3) == nil)
    #expect(try await index.contains(id: 6))
    #expect(try await index.removeAll() == WriteSummary(deleted: 5))
    #expect(try await index.count() == 0)
    #expect(try await index.check() == [])
  }

  @Test(arguments: [true, false])
  func loadsInBulkWithProgress(isAsynchronous: Bool) async throws {
    let reports = Locked<[IndexProgress]>([])
    let progress: ProgressHandler = { new in reports.withLock { $0.append(new) } }
    let summary =
      isAsynchronous
      ? try await index.upsert(Self.stream(Self.volumes), progress: progress)
      : try await index.upsert(Self.volumes, progress: progress)
    #expect(summary == WriteSummary(inserted: 1_100))
    #expect(try await index.ids("volume") == Self.volumes.map(\.id))

    let seen = reports.withLock { $0 }
    let fractions = seen.compactMap(\.fractionCompleted)
    #expect(fractions.count >= 3 && fractions == fractions.sorted())
    #expect(seen.first?.stage == .storing && seen.first?.total == (isAsynchronous ? nil : 1_100))
    #expect(seen.last { $0.stage == .indexing }?.completed == 1_100)
  }

  @Test func aSequenceThatThrowsChangesNothing() async throws {
    await #expect(throws: Mishap.self) {
      try await index.synchronize(with: Self.stream(Self.volumes.prefix(600), then: Mishap()))
    }
    try await index.delete(id: 5)
    #expect(try await index.ids() == [1, 2, 3, 4])
  }

  @Test func aTransactionTakesEffectInOrder() async throws {
    try await index.transaction {
      $0.setMarker(Data([1]), named: "early")
      try $0.upsert(Book(id: 1, title: "Replaced"))
      $0.removeAll()
      try $0.upsert([Book(id: 1, title: "First"), Book(id: 2, title: "Fleeting")])
      try $0.delete(id: 2)
      try $0.upsert(Book(id: 1, title: "Second"))
      $0.setMarker(Data(), named: "late")
    }
    #expect(try await index.search("").hits.map(\.title.text) == ["Second"])
    #expect(try await index.marker(named: "early") == nil)
    #expect(try await index.marker(named: "late") == Data())
    #expect(try await index.check() == [])
    try await index.transaction { $0.setMarker(nil, named: "late") }
    #expect(try await index.marker(named: "late") == nil)
  }

  @Test func aTransactionThatThrowsChangesNothing() async throws {
    await #expect(throws: Mishap.self) {
      try await index.transaction {
        $0.removeAll()
        throw Mishap()
      }
    }
    #expect(try await index.count() == 5)
  }

  @Test func synchronizingWritesOnlyWhatChanged() async throws {
    let generation = try await index.store.pool.read { $0.generation }
    #expect(try await index.synchronize(with: Book.shelf) == WriteSummary(unchanged: 5))
    #expect(try await index.store.pool.read { $0.generation } == generation)

    let current = [Book.shelf[0], Book(id: 2, title: "Tehanu"), Book(id: 6, title: "Fiasco")]
    #expect(
      try await index.synchronize(with: Self.stream(current))
        == WriteSummary(inserted: 1, updated: 1, unchanged: 1, deleted: 3))
    #expect(try await index.ids() == [1, 2, 6])
    #expect(try await index.check() == [])
    #expect(try await index.synchronize(with: []) == WriteSummary(deleted: 3))
  }

  private static func stream(
    _ books: some Sequence<Book>, then error: (any Error)? = nil
  ) -> AsyncThrowingStream<Book, any Error> {
    AsyncThrowingStream { continuation in
      for book in books { continuation.yield(book) }
      continuation.finish(throwing: error)
    }
  }
}
