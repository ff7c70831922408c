import Inkling
import Testing

struct RelevanceTests {
  private static let filler: [(title: String, body: String)] =
    Array(repeating: ("Note", "nothing of interest"), count: 12) + [
      ("Note", "some tea or other to pass the time with")
    ]

  /// Bodies, best first. They are indexed in reverse, so that age cannot explain the order.
  @Test(arguments: [
    ("tea scones ", ["tea and scones", "jam and scones", "jam and tea", "tea with no jam"]),
    ("jam ", ["jam jam jam", "jam and jam", "jam and bread"]),
    ("jam ", ["some jam", "a very small pot of jam"]),
    ("the scones are where", ["scones here", "the end", "the very end"]),
    ("cake", ["a long story that ends in cake", "cakewalk cakewalk"]),
    ("cake", ["cakes cakes", "a long story that ends in cake"]),
    ("jam pot ", ["a jam pot or a jar", "a pot or a jam jar"]),
    ("27 mivrowave", ["27 inch microwave", "27 inch television"]),
    ("desert", ["a long story that ends in a desert", "desertscape desertscape"]),
    ("steven", ["a long story that ends in Steven", "Stephen Stephen"]),
    ("東京の地図", ["東京の地図", "古い地図帳"]),
  ])
  func ordersBodies(query: String, bodies: [String]) async throws {
    let index = try await Backend.platform.index(
      of: bodies.reversed().map { ("Note", $0) } + Self.filler)
    let page = try await index.search(query, order: .relevance, limit: bodies.count)
    #expect(page.hits.map { $0["body"].description } == bodies)
  }

  @Test(arguments: [(nil, ["title", "body"]), (5, ["body", "title"])] as [(Double?, [String])])
  func weighsFields(bodyWeight: Double?, expected: [String]) async throws {
    let body = SearchField<SearchDocument>.text("body")
    let index = SearchIndex<SearchDocument>.inMemory(
      schema: [.text("title"), bodyWeight.map(body.weighted) ?? body])
    try await index.upsert(
      expected.reversed().map { SearchDocument(id: $0, fields: [$0: "jam"]) }
        + (0..<5).map { SearchDocument(id: "\($0)", fields: ["title": "bread"]) })
    #expect(try await index.search("jam", order: .relevance).hits.map(\.id) == expected)
  }
}
