import Inkling
import Testing

struct CorrectionTests {
  @Test(
    arguments: [
      ("wizzard", "Wizard"),
      ("wizzard earths", "Wizard earths"),
      ("solaris ocaen -mage", "solaris ocean -mage"),
      ("stanislav", "Stanisław"),
      ("preist", "priestess"),
      ("newyork", "New York"),
      ("inspec tor", "inspector"),
      ("the inspec tor crosess", "the inspector crosses"),
      ("wizard", nil), ("wiz", nil), ("book", nil), ("xylophone", nil), ("", nil),
    ] as [(String, String?)])
  func isSpelledAsTheRecordSpellsIt(text: String, expected: String?) async throws {
    let index = try await SearchIndex.shelf()
    #expect(try await index.search(text).correction == expected)
    guard let expected else { return }
    #expect(try await index.search(expected).hits.first?.typoCount == 0)
  }

  @Test(arguments: [SearchOrder.typing, .relevance, .descending("title")])
  func isNotOfferedWhenAnyHitMatchesAsTyped(order: SearchOrder) async throws {
    let index = try await SearchIndex.titles(["Dessert", "Desert"])
    let page = try await index.search("desert", order: order)
    #expect(page.hits.count == 1 && page.correction == nil)
    #expect(try await index.search("dezert", order: order).correction == "Desert")
  }

  @Test func aFieldsOrderListsGuessesAfterTheSureMatches() async throws {
    let index = SearchIndex<Book>.inMemory()
    try await index.upsert(
      [Book(id: 0, title: "A recieve", genre: .crime, year: 1900)]
        + (1...30).map { Book(id: $0, title: "A receive", year: 1900 + $0) })
    var query = SearchQuery("recieve ", order: .descending("year"), countedFacets: ["genre"])
    let page = try await index.search(query)
    #expect(page.hits.prefix(3).map(\.id) == [0, 30, 29] && page.total == 31)
    #expect(page.counts?["genre"]?.map(\.count) == [30, 1] && page.correction == nil)

    query.filter = .field("year") > 1900
    let corrected = try await index.search(query)
    #expect(corrected.hits.first?.id == 30 && corrected.total == 30)
    #expect(corrected.counts?["genre"]?.map(\.count) == [30] && corrected.correction == "receive ")
  }
}
