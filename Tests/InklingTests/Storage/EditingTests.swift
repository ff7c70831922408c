import Foundation
import Testing

@testable import Inkling

@Suite(.timeLimit(.minutes(5)))
struct EditingTests {
  @Test func concurrentUpdatesAllCount() async throws {
    let folder = try TemporaryFolder()
    let indexes = [try await folder.shelf(), SearchIndex<Book>(at: folder.file())]
    try await withThrowingTaskGroup { group in
      for turn in 0..<50 {
        group.addTask { _ = try await indexes[turn % 2].update(id: 5) { $0.loans += 1 } }
      }
      try await group.waitForAll()
    }
    #expect(try await indexes[0].record(id: 5)?.loans == 55)
  }

  @Test func anUpdateSeesWhatWasEnqueuedAndReturnsTheRecord() async throws {
    let index = try await SearchIndex<Book>.shelf()
    try index.enqueueUpsert(Book(id: 9, title: "Dune"))
    #expect(try await index.update(id: 9) { $0.title += " Messiah" }?.title == "Dune Messiah")
    #expect(try await index.ids("messiah") == [9])
    #expect(try await index.update(id: 10) { _ in Issue.record("There is no record.") } == nil)
  }

  @Test func anUpdateThatFailsChangesNothing() async throws {
    struct Refusal: Error {}
    let index = try await SearchIndex<Book>.shelf()
    await #expect(throws: Refusal.self) { try await index.update(id: 1) { _ in throw Refusal() } }
    let code = try await failure { try await index.update(id: 1) { $0 = Book(id: 2, title: "") } }
    #expect(code == .unencodableRecord)
    #expect(try await index.synchronize(with: Book.shelf).unchanged == 5)
  }

  @Test func aFilterDeletesItsRecords() async throws {
    let index = try await SearchIndex<Book>.shelf()
    #expect(try await index.delete { $0.genre == .crime || $0.year > 1970 }.deleted == 3)
    #expect(try await failure { try await index.delete { $0.blurb == "" } } == .unknownField)
    #expect(try await index.delete { $0.year == nil }.deleted == 0)
    #expect(try await index.ids() == [1, 4])
    #expect(try await index.check() == [])
  }

  @Test func aHookHearsOfSearchesCommitsAndRebuilds() async throws {
    let events = Locked<[IndexEvent]>([])
    var options = SearchIndexOptions()
    options.onEvent = { event in events.withLock { $0.append(event) } }
    let folder = try TemporaryFolder()
    let index = try await folder.shelf(options: options)
    _ = try await index.search("wizard")
    try await index.delete(id: 1)
    try await index.compact()
    let heard = events.withLock { $0 }
    #expect(heard.map(\.kind) == [.commit, .search, .commit, .rebuild])
    #expect(heard.map(\.recordCount) == [5, 2, 1, 4])
    #expect(heard.allSatisfy { $0.duration > .zero })
  }

  @Test func anUpdateByAFilterChangesAllOrNone() async throws {
    struct Refusal: Error {}
    let mail = try await SearchIndex.mail((0..<600).map { Mail(id: $0, subject: "A", size: $0) })
    await #expect(throws: Refusal.self) {
      try await mail.update {
        $0.size >= 100
      } with: {
        if $0.id == 500 { throw Refusal() }
        $0.isRead = true
      }
    }
    #expect(try await mail.ids("isRead:true") == [])
    let summary = try await mail.update {
      $0.size >= 100
    } with: {
      $0.isRead = $0.id < 500
    }
    #expect((summary.updated, summary.unchanged) == (400, 100))
    #expect(try await mail.ids("isRead:true") == Array(100..<500))
    #expect(try await mail.check() == [])
  }
}
