import Inkling
import Testing

/// Promotion, groups and offsets, where the brute-force model does not reach.
struct ArrangementTests {
  @Test func promotionKeepsCloserMatchesFirst() async throws {
    let index = SearchIndex<Book>.inMemory()
    try await index.upsert([
      Book(id: 1, title: "Ocean maps", loans: 9),
      Book(id: 2, title: "Ocean roadmaps", genre: .crime),
      Book(id: 3, title: "Tides", blurb: "maps of an ocean", genre: .crime),
      Book(id: 4, title: "Road maps", genre: .crime),
    ])
    var query = SearchQuery("ocean maps ")
    query.promoted = index.filter { $0.genre == .crime }
    #expect(try await index.search(query).hits.map(\.id).prefix(3) == [3, 1, 2])
    query.order = .relevance
    #expect(try await index.search(query).hits.map(\.id).prefix(2) == [3, 1])
  }

  @Test func manyGroupsPageInTheOrderOfTheirBestHits() async throws {
    let index = SearchIndex<Book>.inMemory()
    try await index.upsert(
      (0..<1_200).map { Book(id: $0, title: "Letter", year: $0 / 40, loans: $0) })
    var query = SearchQuery("let", offset: 21, limit: 4)
    query.grouping = SearchGrouping(by: \Book.year, hitsPerGroup: 2)
    let page = try await index.search(query)
    #expect(page.hits.map(\.id) == [798, 759, 758, 719])
    #expect(page.hits.map(\.group?.value) == [19, 18, 18, 17])
    #expect(page.hits.allSatisfy { $0.group?.count == 40 } && page.total == 1_200)
    #expect(page.topHits.map(\.id) == [1_199, 1_198, 1_197])
  }

  @Test func aLetterHasItsPlaceAmongTitles() async throws {
    let index = try await SearchIndex<Book>.shelf()
    let query = SearchQuery(order: .ascending("title"))
    var offsets: [Int] = []
    for letter in ["A", "b", "S", "T", "Z"] {
      offsets.append(try await index.offset(of: letter, in: query))
    }
    #expect(offsets == [0, 1, 2, 3, 5])
    #expect(
      try await failure { try await index.offset(of: "A", in: SearchQuery()) } == .invalidQuery)
  }

  @Test(arguments: [
    (SearchGrouping(by: "genre", hitsPerGroup: 0), SearchError.Code.invalidQuery),
    (SearchGrouping(by: "genre", topHitLimit: -1), .invalidQuery),
    (SearchGrouping(by: "blurb"), .unknownField),
  ])
  func anImpossibleGroupingIsRefused(grouping: SearchGrouping, code: SearchError.Code) async throws
  {
    var query = SearchQuery("zzz")
    query.grouping = grouping
    #expect(try await failure { try await SearchIndex<Book>.shelf().search(query) } == code)
  }
}
