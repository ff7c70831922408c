import Foundation
import Testing

@testable import Inkling

/// A record is stored under the id that Swift says it has, and comes back with that id.
struct IdentityTests {
  private struct Row<ID: Codable & Hashable & Sendable>: Searchable, Codable {
    let id: ID
    var name: String = "row"

    static var schema: SearchSchema<Row> { [.text("name", \.name)] }
  }

  private struct Lossy: Codable, Hashable {
    var shelf: Int
    var place: Int = 0

    enum CodingKeys: CodingKey { case shelf }
  }

  private struct Recipe: Searchable, Codable {
    var id: UUID = UUID()
    var name: String

    enum CodingKeys: CodingKey { case name }
    static let schema: SearchSchema<Recipe> = [.text("name", \.name)]
  }

  @Test func anIDThatCannotTellRecordsApartIsRefused() async throws {
    let (unsaved, lossy) = (SearchIndex<Row<Int?>>.inMemory(), SearchIndex<Row<Lossy>>.inMemory())
    #expect(try await failure { try await unsaved.upsert(Row(id: nil)) } == .unencodableRecord)
    #expect(try await unsaved.upsert(Row(id: 1)).inserted == 1)
    let row = Row(id: Lossy(shelf: 1, place: 2))
    #expect(try await failure { try await lossy.upsert(row) } == .unencodableRecord)
  }

  @Test func aRecordNeverComesBackWithAnotherID() async throws {
    let (index, soup) = (SearchIndex<Recipe>.inMemory(), Recipe(name: "Soup"))
    try await index.upsert(soup)
    #expect(try await index.search("soup").hits.map(\.id) == [soup.id])
    #expect(try await failure { try await index.record(id: soup.id) } == .undecodableRecord)
  }

  @Test(arguments: [("caf\u{E9}", "cafe\u{301}"), ("cafe\u{301}", "caf\u{E9}"), ("\u{212A}", "K")])
  func twoSpellingsOfAStringAreOneID(first: String, second: String) async throws {
    let index = SearchIndex<Row<String>>.inMemory()
    try await index.upsert(Row(id: first, name: "old"))
    #expect(try await index.contains(id: second))
    #expect(try await index.upsert(Row(id: second, name: "new")).updated == 1)
    #expect(try await index.ids().map { Array($0.utf8) } == [Array(second.utf8)])
    #expect(try await index.record(id: first)?.name == "new")
    #expect(try await index.delete(id: first).deleted == 1)
    #expect(try await index.check() == [])
  }

  @Test func aRebuildKeepsBothSpellingsThatAnOlderFormatStored() async throws {
    let index = SearchIndex<Row<String>>.inMemory()
    var rows = [Row(id: "caf\u{E9}"), Row(id: "cafe\u{301}")].makeIterator()
    _ = try await index.store.writes.write(
      WriteBatch.Plan(keepsSpellingsApart: true), mayRead: false
    ) {
      while $0.hasRoom {
        $0.add(try rows.next().map(RecordCoder(schema: Row<String>.schema).measuredDraft))
      }
    }
    try await index.compact()
    #expect(try await index.count() == 2)
  }

  @MainActor @Test func aModelsArrayComesBeforeEveryLaterWrite() async throws {
    let model = SearchModel([Row(id: 1, name: "old")])
    try await model.index.synchronize(with: [Row(id: 1, name: "new")])
    try await model.settle()
    #expect(model.hits.map(\.title.text) == ["new"])
  }
}
