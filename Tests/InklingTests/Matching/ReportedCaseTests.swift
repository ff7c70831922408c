import Foundation
import Inkling
import Testing

/// Faults of the kinds that people report against search tools. The cases are model-labelled.
struct ReportedCaseTests {
  struct Case: Decodable, CustomTestStringConvertible {
    struct Record: Decodable {
      let id: String
      let title: String
      let body: String?
      /// The boost, which an order can name too.
      let n: Double?
    }

    let id: String
    let kind: String
    let locale: String
    let docs: [Record]
    let query: String
    let typos: Bool
    let must: Set<String>
    let mustNot: Set<String>?
    let first: String?
    /// The options that the case gives to `inkling search`.
    let flags: [String]?
    /// All that is lit in some records.
    let highlight: [String: [String]]?

    var testDescription: String { id }

    static func all() throws -> [Case] {
      try ["matching", "ranking", "meaning"].flatMap { try all(in: "\($0)-cases.jsonl") }
    }

    private static func all(in name: String) throws -> [Case] {
      let file = URL(filePath: #filePath).deletingLastPathComponent().appending(path: name)
      let decoder = JSONDecoder()
      decoder.keyDecodingStrategy = .convertFromSnakeCase
      return try Data(contentsOf: file).split(separator: UInt8(ascii: "\n")).map {
        try decoder.decode(Case.self, from: $0)
      }
    }
  }

  @Test(arguments: try Case.all(), Backend.allCases)
  func holds(_ example: Case, backend: Backend) async throws {
    var options = SearchIndexOptions(locale: Locale(identifier: example.locale))
    options.unicode = backend.unicode
    let index = SearchIndex<SearchDocument>.inMemory(
      schema: [.text("title"), .text("body"), .boost("n")], options: options)
    try await index.upsert(
      example.docs.map {
        let boost = $0.n.map(FieldValue.number) ?? .null
        return SearchDocument(
          id: $0.id, fields: ["title": .text($0.title), "body": .text($0.body ?? ""), "n": boost])
      })
    var query = SearchQuery(example.query, limit: 100, allowsTypos: example.typos)
    if let flags = example.flags, flags.first == "--order" {
      query.order = .ascending(flags[1])
    } else if let flags = example.flags {
      try #require(flags == ["--partial", "when-empty"])
      query.partialMatches = .whenEmpty
    }
    let hits = try await index.search(query).hits
    let ids = hits.map(\.id)

    #expect(example.must.isSubset(of: ids))
    #expect(Set(ids).isDisjoint(with: example.mustNot ?? []))
    if let first = example.first { #expect(ids.first == first) }
    for (id, hit) in zip(ids, hits) {
      guard let expected = example.highlight?[id] else { continue }
      let lit = [hit.title, hit.highlight("body")].flatMap { field in
        field.ranges.map { Array(field.text[$0].utf8) }
      }
      #expect(lit == expected.map { Array($0.utf8) }, "\(hit)")
    }
  }
}
