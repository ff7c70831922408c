import Foundation
import Inkling
import Testing

/// The examples of docs/syncing.md.
struct SyncingExamples: Examples {
  let transcript: Transcript = Transcript()
  let changed: [Book] = [Book(id: 6, title: "Kindred")]

  @Test func synchronize() async throws {
    let library = try await SearchIndex.shelf()
    let books = Book.shelf.dropFirst(2) + changed
    let summary = try await library.synchronize(with: books)
    print(summary.inserted, summary.updated, summary.unchanged, summary.deleted)
    #expect(transcript.lines == ["1 0 3 2"])
  }

  @Test func enqueue() async throws {
    let library = try await SearchIndex.shelf()
    try didSave(changed, deleting: [1, 2])

    func didSave(_ changed: [Book], deleting ids: [Book.ID]) throws {
      for book in changed { try library.enqueueUpsert(book) }
      for id in ids { try library.enqueueDelete(id: id) }
    }

    try await library.flush()  // Everything enqueued so far is now committed.

    #expect(try await Set(library.search("").hits.map(\.id)) == [3, 4, 5, 6])
  }

  @Test func keepAMarker() async throws {
    let (library, books) = (SearchIndex<Book>.inMemory(), Book.shelf)
    if try await library.marker(named: "revision") == nil {
      try await library.synchronize(with: books)
    }
    try await library.transaction {
      try $0.upsert(changed)
      $0.setMarker(Data("42".utf8), named: "revision")
    }
    #expect(try await library.count() == 6)
    #expect(try await library.marker(named: "revision") == Data("42".utf8))
  }
}
