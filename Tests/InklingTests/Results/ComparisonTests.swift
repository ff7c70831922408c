import Foundation
import Testing

@testable import Inkling

/// Values compare by what they stand for, and not by how they are spelled.
struct ComparisonTests {
  private func index(
    of values: [FieldValue], field: SearchField<SearchDocument> = .facet("value")
  ) async throws -> SearchIndex<SearchDocument> {
    var options = SearchIndexOptions()
    options.tuning.landmarkSpacing = 3
    let index = SearchIndex<SearchDocument>.inMemory(
      schema: [.text("title"), field], options: options)
    try await index.upsert(
      values.enumerated().reversed().map {
        SearchDocument(id: "\($0)", fields: ["title": "note", "value": $1])
      })
    return index
  }

  private func places(
    in index: SearchIndex<SearchDocument>, _ filter: SearchFilter = .all,
    order: SearchOrder = .ascending("value")
  ) async throws -> [Int] {
    try await index.search(SearchQuery(filter: filter, order: order, limit: .max)).hits
      .compactMap { Int($0.id) }
  }

  @Test func aDateIsADateHoweverItIsSpelled() async throws {
    let index = try await index(of: [
      "2024-03-02T08:00:00+09:00", "2024-03-02", "2024-03-02T00:00:00.000001Z",
      "2024-03-02 00:00:00.25", "2024-03-02T00:00:00.5Z",
      .date(try #require(ISO8601.date(from: "2024-03-02T00:30Z"))), "2024-03-01T20:00:00-05:00",
    ])
    #expect(try await places(in: index) == Array(0..<7))
    #expect(try await places(in: index, .field("value") < "2024-03-02T00:00:00Z") == [0])
    #expect(
      try await places(in: index, .field("value") > "2024-03-02T01:00:00.25+01:00") == [4, 5, 6])
    #expect(try await places(in: index, .field("value") == "2024-03-02T02:00:00+01:00") == [6])
    #expect(try await places(in: index, .field("value") >= "2024-03-02T") == [2, 3, 4, 6])
    let counts = try await index.search(SearchQuery(countedFacets: ["value"])).counts?["value"]
    #expect(
      counts?.prefix(3).map(\.value) == [
        "2024-03-01T23:00:00Z", "2024-03-02", "2024-03-02T00:00:00.000001Z",
      ])
    #expect(try await index.check() == [])
  }

  @Test(arguments: [
    "2024-02-30", "2024-13-01", "2024-03-01T24:00", "2024-03-01T10:00+", "0000-01-01",
  ])
  func whatIsNotADateIsRefused(text: String) { #expect(ISO8601.date(from: text) == nil) }

  @Test func largeIntegersAreNumbers() async throws {
    let index = try await index(of: [
      "-18446744073709551616", "-9223372036854775809", .integer(.min), -7, 0.5, .integer(.max),
      .number(0x1p63), "9223372036854775809", UInt64.max.fieldValue, 1e30,
    ])
    #expect(try await places(in: index) == Array(0..<10))
    #expect(try await places(in: index, .field("value") < -5) == [0, 1, 2, 3])
    #expect(try await places(in: index, .field("value") > Int64.max) == [6, 7, 8, 9])
    #expect(try await places(in: index, .field("value") >= UInt64.max) == [8, 9])
    #expect(try await places(in: index, .field("value") == UInt64(1) << 63) == [6])
  }

  private static let boosts: [@Sendable (Int64) -> FieldValue] = [
    { .integer(1_760_000_000 - $0) }, { .integer(.max - $0) },
    { .number(0.1 - Double($0) * 1e-12) },
    { .date(Date(timeIntervalSince1970: 1_760_000_000 - Double($0) / 4)) },
  ]

  @Test(arguments: boosts.indices)
  func boostsCompareExactly(kind: Int) async throws {
    let falling = (0..<40).map(Self.boosts[kind])
    let index = try await index(of: falling, field: .boost("value"))
    #expect(try await places(in: index, order: .typing) == Array(0..<40))
    let page = try await index.search("not", offset: 30, limit: 3)
    #expect(page.hits.map(\.id) == ["30", "31", "32"])
  }

  @Test func longSharedBeginningsStillGetSortKeys() async throws {
    let start = String(repeating: "folder/", count: 200)
    let index = try await index(of: (0..<90).map { .text(start + "\($0)") }, field: .text("value"))
    #expect(try await places(in: index) == Array(0..<90))
    #expect(try await index.store.pool.read { try $0.landmarks.order(field: 1).count } > 15)
  }

  @Test func wordsThatDifferLateAreDifferentWords() async throws {
    let start = String(repeating: "abcdef", count: 20)
    let index = try await index(
      of: ["", "aaaa", "bbbb"].map { .text(start + $0) }, field: .text("value"))
    #expect(try await index.search(start + "aa").hits.map(\.id) == ["1"])
    #expect(try await index.search("\"\(start)\"").hits.map(\.id) == ["0"])
    #expect(try await index.search(start).total == 3)
    #expect(try await index.check() == [])
  }
}
