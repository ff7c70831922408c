import Foundation
import InklingSQLite
import Testing

@testable import Inkling

@MainActor
@Suite(.timeLimit(.minutes(5)))
struct PrivacyTests {
  private let folder: TemporaryFolder
  private let index: SearchIndex<Book>
  private let model: SearchModel<Book>

  /// Each kind of thing that an index keeps gets a word of its own that ends in `zzyxq`.
  init() async throws {
    folder = try TemporaryFolder()
    index = try await folder.shelf()
    try await index.upsert(
      (10..<300).map { Book(id: $0, title: "Kept\($0)zzyxq", authors: ["Azzyxq"]) })
    try await index.upsert(Book(id: 9, title: "Deletedzzyxq"))
    try await index.delete(id: 9)
    try await index.transaction { $0.setMarker(Data("markedzzyxq".utf8), named: "history") }
    try await index.recordChoice(id: 4, for: "chosenzzyxq")
    model = SearchModel(index)
    try await model.type("searchedzzyxq")
    model.submit()
  }

  @Test func erasingLeavesNoTraceAndAnIndexThatWorks() async throws {
    #expect(try has("zzyxq", folder))
    try index.enqueueUpsert(Book(id: 8, title: "Enqueuedzzyxq"))
    try await index.erase()
    #expect(try !has("zzyxq", folder))
    #expect(try await index.count() == 0)

    try await model.type("solaris")
    try await index.upsert(Book.shelf)
    try await model.expectEventually { $0.ids == [4] }
    #expect(try await index.check() == [])
  }

  @Test(arguments: ["DROP TABLE records", "DELETE FROM state"])
  func aDamagedIndexIsErasedToo(sql: String) async throws {
    await index.close()
    try folder.connect().execute(sql)
    try await index.erase()
    #expect(try !has("zzyxq", folder))
    #expect(try await index.check() == [])
  }

  @Test func erasingSaysIfAReaderKeepsTracesAlive() async throws {
    try await model.settle()
    let reader = try folder.connect()
    try reader.execute("BEGIN; SELECT count(*) FROM records")
    let options = SearchIndexOptions(lockTimeout: .milliseconds(50))
    let impatient = SearchIndex<Book>(at: folder.file(), options: options)
    #expect(try await failure { try await impatient.erase() } == .busy)
    #expect(try await index.count() == 0)
    reader.rollBack()
    try await index.erase()
    #expect(try !has("zzyxq", folder))
  }

  @Test(arguments: [true, false])
  func aBackupForShippingHasNoHistory(includesHistory: Bool) async throws {
    await index.close()
    let elsewhere = try TemporaryFolder()
    try await index.backUp(to: elsewhere.file(), includingHistory: includesHistory)
    #expect(try has("searchedzzyxq", elsewhere) == includesHistory)
    #expect(try has("chosenzzyxq", elsewhere) == includesHistory)
    #expect(try !has("eletedzzyxq", elsewhere))
    let copy = SearchIndex<Book>(at: elsewhere.file())
    #expect(try await copy.ids() == index.ids())
    #expect(try await copy.marker(named: "history") != nil)
    #expect(try await copy.check() == [])
  }

  private func has(_ text: String, _ folder: TemporaryFolder) throws -> Bool {
    try folder.contents().values.contains { $0.range(of: Data(text.utf8)) != nil }
  }
}
