import Foundation
import Inkling
import Testing

@Suite(.timeLimit(.minutes(10)))
struct ShippingTests {
  private let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  /// A file that cannot be written to, with a book for each title.
  private func ship(_ titles: [Int: String]) async throws -> URL {
    let (source, url) = (SearchIndex<Book>.inMemory(), folder.file(UUID().uuidString))
    try await source.upsert(titles.map { Book(id: $0, title: $1) })
    try await source.backUp(to: url, includingHistory: false)
    try FileManager.default.setAttributes([.posixPermissions: 0o444], ofItemAtPath: url.path)
    return url
  }

  private func titles(in index: SearchIndex<Book>) async throws -> [Int: String] {
    Dictionary(uniqueKeysWithValues: try await index.search("").hits.map { ($0.id, $0.title.text) })
  }

  @Test(arguments: [false, true])
  func theNextVersionKeepsWhatIsTheUsersOwn(isInMemory: Bool) async throws {
    let index = isInMemory ? SearchIndex<Book>.inMemory() : SearchIndex(at: folder.file())
    let first = try await ship(Dictionary(uniqueKeysWithValues: (1...6).map { ($0, "Old \($0)") }))
    #expect(try await index.merge(shippedIndexAt: first).inserted == (isInMemory ? 6 : 0))
    try await index.upsert([3, 4, 7, 100].map { Book(id: $0, title: "Mine \($0)") })
    try await index.delete(id: 5)
    try await index.recordChoice(id: 6, for: "o")
    let before = try await titles(in: index)
    try await index.merge(shippedIndexAt: first)
    #expect(try await titles(in: index) == before && before.count == 7)

    try await index.compact()
    let second = try await ship([1: "Old new", 3: "New", 5: "New", 6: "Old 6", 7: "New", 8: "New"])
    let summary = try await index.merge(shippedIndexAt: second)
    #expect((summary.inserted, summary.updated, summary.deleted) == (1, 1, 1))
    #expect(
      try await titles(in: index)
        == [
          1: "Old new", 3: "Mine 3", 4: "Mine 4", 6: "Old 6", 7: "Mine 7", 8: "New",
          100: "Mine 100",
        ])
    #expect(try await index.search("o").hits.first?.id == 6)
    #expect(try await index.check() == [])
  }

  @Test func aUsersOwnIndexIsNotTakenForAShippedOne() async throws {
    let (index, backup) = (SearchIndex<Book>(at: folder.file()), folder.file("backup"))
    try await index.merge(shippedIndexAt: ship([1: "Old"]))
    try await index.upsert(Book(id: 2, title: "Mine"))
    try await index.backUp(to: backup)
    for url in [backup, folder.file()] {
      #expect(try await failure { try await index.merge(shippedIndexAt: url) } == .notAnIndex)
    }
    try await index.merge(shippedIndexAt: ship([1: "New"]))
    #expect(try await titles(in: index) == [1: "New", 2: "Mine"])

    let (other, copy) = (SearchIndex<Book>.inMemory(), folder.file("copy"))
    try await index.backUp(to: copy, includingHistory: false)
    #expect(try await other.merge(shippedIndexAt: copy).inserted == 2)
  }

  @Test func recordsOfAnotherTypeAreRefused() async throws {
    let (index, url) = (SearchIndex<Book>.inMemory(), folder.file("mail"))
    try await index.merge(shippedIndexAt: ship([1: "Old"]))
    try await SearchIndex<Mail>.mail().backUp(to: url, includingHistory: false)
    #expect(try await failure { try await index.merge(shippedIndexAt: url) } == .undecodableRecord)
    #expect(try await titles(in: index) == [1: "Old"])
  }

  @Test func aMissingShippedIndexChangesNothing() async throws {
    let index = SearchIndex<Book>(at: folder.file())
    let missing = folder.file("missing")
    #expect(try await failure { try await index.merge(shippedIndexAt: missing) } == .notFound)
    #expect(!FileManager.default.fileExists(atPath: folder.file().path))
  }
}
