import Inkling
import Testing

struct SegmentTests {
  /// Were each of these a full merge, FTS5 would run out of levels.
  @Test func aSmallIndexSurvivesThousandsOfWrites() async throws {
    let index = SearchIndex<Book>.inMemory()
    let blurb = (0..<400).map { "word\($0)" }.joined(separator: " ")
    try await index.upsert(Book(id: 0, title: "Long", blurb: blurb))
    for draft in 1...2_100 { try await index.upsert(Book(id: 1, title: "Draft \(draft)")) }
    #expect(try await index.search("draft 2100").hits.map(\.id) == [1])
    #expect(try await index.check() == [])
  }
}
