import Foundation
import Inkling
import Testing

/// Tokens that compare numbers and dates, and tokens that are saved.
@MainActor @Suite(.timeLimit(.minutes(10)))
struct ModelRangeTests {
  private let model: SearchModel<SearchDocument>

  init() async throws {
    let files: [(size: FieldValue, edited: String, band: FieldValue)] = [
      (-15, "2023-12-31T23:30:00Z", "<5"), (1.5, "2024-02-29T12:00:00Z", "5"),
      (15, "2024-03-01T00:00:00Z", "5..9"), (1000, "2024-03-01T23:00:00Z", "9"),
      (2500, "2024-03-02T00:00:00Z", "9"),
    ]
    let documents = try zip("abcde", files).map { id, file in
      SearchDocument(
        id: String(id),
        fields: [
          "name": "file", "size": file.size, "band": file.band, "stamp": .text(file.edited),
          "edited": .date(try Date(file.edited, strategy: .iso8601)),
        ])
    }
    model = SearchModel(
      documents,
      schema: [.text("name"), .facet("size"), .facet("edited"), .facet("stamp"), .facet("band")])
    model.configuration.timeZone = .gmt
  }

  @Test(arguments: [
    ("size:>1000", "size > 1000", "e"), ("size:>=1000", "size ≥ 1000", "de"),
    ("size:<15", "size < 15", "ab"), ("size:≤15", "size ≤ 15", "abc"),
    ("size:> 1,000", "size > 1,000", "e"), ("size:>-15", "size > -15", "bcde"),
    ("size:1.5..1000", "size 1.5 – 1000", "bcd"), ("size:15…1000", "size 15 – 1000", "cd"),
    ("size:-15..<15", "-15 ≤ size < 15", "ab"), ("size:15...15", "size 15 – 15", "c"),
    ("size:1000..", "size ≥ 1000", "de"), ("size:..1.5", "size ≤ 1.5", "ab"),
    ("-size:>15", "−size > 15", "abc"), ("size:>2024", "size > 2024", "e"),
    ("size:>1 size:<2000", "size > 1, size < 2000", "bcd"),
    ("size:1..2 size:999..1001", "size 1 – 2, size 999 – 1001", "bd"),
    ("edited:2024-03-01", "edited 2024-03-01", "cd"), ("edited:2024-02", "edited 2024-02", "b"),
    ("edited:>2024-03-01", "edited > 2024-03-01", "e"), ("edited:<2024", "edited < 2024", "a"),
    ("edited:<=2024-03-01", "edited ≤ 2024-03-01", "abcd"),
    ("edited:2023..2024-02", "edited 2023 – 2024-02", "ab"),
    ("edited:>2024-03-01T12:00", "edited > 2024-03-01T12:00", "de"),
    ("stamp:>2024-03-01", "stamp > 2024-03-01", "e"),
    ("stamp:2024-02..2024-03-01", "stamp 2024-02 – 2024-03-01", "bcd"),
  ])
  func aComparisonBecomesAToken(typed: String, labels: String, ids: String) async throws {
    try await model.type(typed + " ")
    #expect(model.text.isEmpty && self.labels == labels)
    #expect(self.ids == ids)
  }

  @Test(arguments: [
    ("size:15", "15", "c"), ("size:-15", "-15", "a"), ("size:1.5", "1.5", "b"),
    ("size:1,000", "1000", "d"), ("size:=1000", "1000", "d"), ("size:-1000", "-1000", ""),
    ("size:25.00", "25.00", ""), ("size:<>1000", "<>1000", ""), ("size:>1k", ">1k", ""),
    ("size:1..x", "1..x", ""), ("edited:>2024-02-30", ">2024-02-30", ""), ("band:<5", "<5", "a"),
    ("band:5..9", "5..9", "c"),
  ])
  func aValueIsNeverTakenForAnother(typed: String, label: String, ids: String) async throws {
    try await model.type(typed + " ")
    #expect(labels == label)
    #expect(self.ids == ids)
  }

  @Test(arguments: [
    ("edited:2024-03-02", "de"), ("edited:2024", "abcde"), ("edited:>=2024-03-02T08:00", "de"),
    ("edited:>=2024-03-02T00:00Z", "e"),
  ])
  func daysAreThoseOfTheTimeZone(typed: String, ids: String) async throws {
    model.configuration.timeZone = try #require(TimeZone(secondsFromGMT: 9 * 3_600))
    try await model.type(typed + " ")
    #expect(self.ids == ids)
  }

  @Test func anUnfinishedComparisonIsOnlySuggested() async throws {
    model.configuration.makesTokensOnExactMatch = true
    try await model.type("size:>")
    #expect(model.suggestedTokens.isEmpty)
    try await model.type("size:>15")
    #expect(model.tokens.isEmpty && model.suggestedTokens.map(\.label) == ["size > 15"])
    #expect(model.suggestedTokens.map(\.count) == [2])
    model.choose(try #require(model.suggestedTokens.first))
    try await model.settle()
    #expect(ids == "de")
  }

  @Test func tokensSurviveEncoding() throws {
    let tokens = [
      SearchToken(field: "edited", value: Date(timeIntervalSince1970: 0.25), isExcluded: true),
      SearchToken(field: "band", value: "5"), SearchToken(field: "size", value: 5),
      SearchToken("Large", filter: .field("size") > 1000),
    ]
    let restored = try JSONDecoder().decode([SearchToken].self, from: JSONEncoder().encode(tokens))
    #expect(restored == tokens && restored.map(\.label) == tokens.map(\.label))
  }

  @Test func aSavedTokenDecodesAndGetsItsCriterionBack() async throws {
    var sixties = SearchToken(Period.sixties)
    sixties.isExcluded = true
    let saved = """
      {"facet": {"field": "genre", "value": {"text": {"value": "crime"}}, "isExcluded": true}}
      """
    let restored = try [Data(saved.utf8), JSONEncoder().encode(sixties)].map {
      try JSONDecoder().decode(SearchToken.self, from: $0)
    }
    let books = try await SearchModel.shelf()
    books.tokens = restored
    try await books.settle()
    #expect(books.ids == [2] && books.tokenLabels == ["−crime", "−the sixties"])
    books.configuration.customTokens = Period.allCases.map(SearchToken.init)
    #expect(books.tokens.last == sixties)
  }

  private var labels: String { model.tokens.map(\.label).joined(separator: ", ") }
  private var ids: String { model.hits.map(\.id).sorted().joined() }
}
