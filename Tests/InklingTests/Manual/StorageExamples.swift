import Inkling
import Testing

/// The examples of docs/storage.md.
struct StorageExamples: Examples {
  /// What an earlier version of the app indexed.
  struct Title: Searchable {
    let id: Int
    let title: String

    static let schema: SearchSchema<Title> = [.text("title", \.title)]
  }

  let transcript: Transcript = Transcript()
  let books: [Book] = Book.shelf

  @Test func fillInNewFields() async throws {
    let folder = try TemporaryFolder()
    let url = folder.file()
    let earlier = SearchIndex<Title>(at: url)
    try await earlier.upsert(books.map { Title(id: $0.id, title: $0.title) })
    await earlier.close()

    let options = SearchIndexOptions(onRebuildProgress: { print($0.fractionCompleted ?? 0) })
    let library = SearchIndex<Book>(at: url, options: options)
    if try await !library.info().incompleteFields.isEmpty {
      try await library.synchronize(with: books)
    }

    #expect(try await library.search("simenon").hits.map(\.id) == [3])
    #expect(!transcript.lines.isEmpty)
    await library.close()
  }

  @Test func shipAnIndex() async throws {
    let (library, folder) = (try await SearchIndex.shelf(), try TemporaryFolder())
    let url = folder.file()
    try await library.backUp(to: url, includingHistory: false)
    #expect(try await SearchIndex<Book>(at: url).count() == books.count)

    let ownURL = folder.file("own")
    let own = SearchIndex<Book>(at: ownURL)
    try await own.merge(shippedIndexAt: url)
    #expect(try await own.delete(id: 1).deleted == 1)
  }

  @Test func writeRecordsAgainThatNoLongerDecode() async throws {
    struct Shorter: Identifiable, Codable {
      let id: Int
      let title: String
    }
    let folder = try TemporaryFolder()
    try await SearchIndex<Shorter>(at: folder.file(), schema: [.text("title", \.title)])
      .upsert(Shorter(id: 1, title: "Solaris"))
    let library = SearchIndex<Book>(at: folder.file())
    if try await library.info().decodingError != nil {
      try await library.synchronize(with: books)
    }
    #expect(try await library.record(id: 1) == books[0])
  }

  @Test func leaveASoundIndexAsItIs() async throws {
    let library = try await SearchIndex.shelf()
    if try await !library.check().isEmpty {
      let damagedIDs = try await library.repair()
      if !damagedIDs.isEmpty { try await library.synchronize(with: books) }
    }
    #expect(try await library.count() == books.count)
  }
}
