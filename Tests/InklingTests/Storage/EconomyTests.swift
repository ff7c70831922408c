import InklingSQLite
import InklingTestProcess
import Testing

@testable import Inkling

/// What a write does not store, and does not do again.
@Suite(.timeLimit(.minutes(5)))
struct EconomyTests {
  @Test(arguments: [
    "plain ", "\"quoted\" \\ a/b\n\t\r\u{8}\u{C}\u{1}\u{1F}\u{7F}", "é 北京 👩‍🚀\u{2028}",
  ])
  func aCodableRecordsTextIsStoredOnce(piece: String) async throws {
    let text = String(repeating: piece, count: 100)
    let book = Book(id: 1, title: "A " + text, authors: ["B " + text, "C " + text], blurb: text)
    let index = SearchIndex<Book>.inMemory()
    try await index.upsert(book)
    // Before compression, which would hide a second copy that is near the first.
    let size = try await index.store.pool.read { try $0.records.record(0).byteCount }
    #expect((4 * text.utf8.count..<4 * text.utf8.count + 200).contains(size))
    #expect(try await index.record(id: 1) == book)
  }

  @Test(arguments: [(0...99, " "), (100...999, " "), (1_000...9_999, "\t"), (0...99, ",")])
  func aTableOfFiguresMakesFewWords(figures: ClosedRange<Int>, separator: String) async throws {
    var dice = Dice(seed: 1)
    let cells = dice.several(1_000...1_000) { String($0.roll(figures)) }
    let index = SearchIndex<Book>.inMemory()
    try await index.upsert(Book(id: 1, title: "Table", blurb: cells.joined(separator: separator)))
    let wordCount = try await index.store.pool.read {
      try $0.lexicon.entries(startingWith: []).count
    }
    #expect((0..<20).contains(wordCount - Set(cells).count))
  }

  @Test func anotherProcessStoresEqualSetsAsEqualBytes() async throws {
    let folder = try TemporaryFolder()
    try await SecondProcess(folder.file()).run(.storePhotos)
    let index = SearchIndex<Photo>(at: folder.file())
    #expect(
      try await index.synchronize(with: Photo.all) == WriteSummary(unchanged: Photo.all.count))
    #expect(try await index.record(id: 3) == Photo.all[3])
  }

  @Test func anOldIDEndsARunOfNewOnesWithoutASecondRecord() async throws {
    let index = SearchIndex<Book>.inMemory()
    let books = (0..<40).map { Book(id: $0, title: "Volume \($0)") }
    let revised = Book(id: 3, title: "Revised")
    let summary = try await index.upsert(books[..<20] + [revised] + books[20...] + [books[5]])
    #expect(summary == WriteSummary(inserted: 40, updated: 1, unchanged: 1))
    #expect(try await index.record(id: 3) == revised)
    #expect(try await index.check() == [])
  }

  @Test func whatIsReadAheadIsNeverStale() async throws {
    let index = SearchIndex<Book>.inMemory()
    let books = (0..<40).map { Book(id: $0, title: "Volume \($0)") }
    try await index.upsert(books)
    let summary = try await index.transaction {
      try $0.upsert(books[..<10])
      try $0.delete(id: 10)
      try $0.upsert(books[10..<30])
      try $0.upsert(Book(id: 31, title: "Revised"))
      try $0.upsert(books[30...])
    }
    #expect(summary == WriteSummary(inserted: 1, updated: 2, unchanged: 38, deleted: 1))
    #expect(try await index.record(id: 31) == books[31])
    #expect(try await index.check() == [])
  }

  @Test func smallCommitsDoNotRewriteWhatALargeOneIndexed() async throws {
    let index = SearchIndex<Book>.inMemory()
    func pages() async throws -> Set<[UInt8]> {
      try await index.store.pool.read {
        Set(try $0.connection.all("SELECT block FROM terms_data WHERE id > 10") { $0.bytes(0) })
      }
    }
    for round in 0..<2 {
      try await index.upsert(
        (0..<600).map {
          Book(
            id: $0, title: "Volume \($0)",
            blurb: String(repeating: "a b c d e f g \(round) ", count: 5))
        })
      let large = try await pages()
      for id in 600..<640 { try await index.upsert(Book(id: id, title: "Amber \(round)")) }
      let rewritten = try await large.subtracting(pages()).count
      #expect(large.count > 10 && rewritten == 0)
    }
    #expect(try await index.check() == [])
  }

  @Test func changingABoostOrAFacetIndexesNoText() async throws {
    let index = try await SearchIndex.shelf()
    func fullText() async throws -> [[UInt8]] {
      try await index.store.pool.read {
        try $0.connection.all("SELECT block FROM terms_data") { $0.bytes(0) }
      }
    }
    let before = try await fullText()
    var book = Book.shelf[4]
    (book.loans, book.genre, book.year) = (1_000, .science, 2001)
    try await index.upsert(book)
    #expect(try await fullText() == before)
    #expect(try await index.search("") { $0.genre == .science }.hits.map(\.id) == [5, 4])
    #expect(try await index.check() == [])

    book.blurb = "Signed."
    try await index.upsert(book)
    #expect(try await fullText() != before)
  }
}
