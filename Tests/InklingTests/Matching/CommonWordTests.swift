import Inkling
import Testing

struct CommonWordTests {
  @Test func aMatchAsTypedStaysWhenItsWordsBecomeCommon() async throws {
    let index = SearchIndex<Book>.inMemory()
    try await index.upsert([
      Book(id: 1, title: "3 nitro"), Book(id: 2, title: "Whole", blurb: "3 n"),
      Book(id: 3, title: "Longer", blurb: "3 nitro"),
      Book(id: 4, title: "Joined", blurb: "3-nitro"),
      Book(id: 5, title: "Heads", blurb: String(repeating: "3 x ", count: 200)),
    ])
    #expect(try await index.ids("3-n") == [1, 2, 3, 4])

    try await index.upsert(
      Book(id: 6, title: "Tails", blurb: String(repeating: "nut ", count: 2_000)))
    #expect(try await index.ids("3-n") == [1, 2, 3, 4])
    #expect(try await index.ids("3-ni") == [1, 3, 4])
    #expect(try await index.ids("\"3 n") == [1, 2, 3, 4])
  }
}
