import Foundation
import Inkling
import Testing

@Suite(.timeLimit(.minutes(10)))
struct FacetSummaryTests {
  @Test func theTopValuesAreTheFirstOfAll() async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let mail = try await SearchIndex.mail(
      (0..<300).map { Mail(id: $0, subject: "A", sender: "s\(dice.roll(0...dice.roll(0...60)))") })
    var query = SearchQuery(countedFacets: ["from"])
    let all = try #require(await mail.search(query).counts?["from"])
    for limit in [0, 1, 7, 30, 500] {
      query.facetValueLimit = limit
      #expect(try await mail.search(query).counts?["from"] == Array(all.prefix(limit)))
    }
  }

  @Test func aHistogramIgnoresOnlyItsOwnFilter() async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let messages = (0..<300).map {
      Mail(id: $0, subject: dice.pick(["red", "blue"]), size: dice.roll(-50...950))
    }
    let mail = try await SearchIndex.mail(messages)
    let sizes = messages.filter { $0.subject == "red" }.map { Double($0.size) }
    for count in [1, 3, 10, 1_000] {
      var query = SearchQuery("red size:<100")
      query.histograms = ["size": count, "from": 5]
      let page = try await mail.search(query)
      let histogram = try #require(page.histograms?["size"])
      #expect(page.total == sizes.count { $0 < 100 } && page.histograms?.count == 1)
      #expect(
        [histogram.least, histogram.greatest].map(Double.init(fieldValue:)) == [
          sizes.min(), sizes.max(),
        ])
      let edges = histogram.bins.compactMap { Double(fieldValue: $0.lowerBound) } + [.infinity]
      let due = zip(edges, edges.dropFirst()).map { low, high in
        sizes.count { low <= $0 && $0 < high }
      }
      #expect(
        histogram.bins.map(\.count) == due && due.count == count && due.reduce(0, +) == sizes.count)
    }
  }

  @Test(
    arguments: [
      ([5, 5], [2]), ([-1.7e308, 0, 1.7e308, .infinity], [1, 2]),
      ([0, .leastNonzeroMagnitude], [0, 2]),
    ] as [([Double], [Int])])
  func extremeValuesHaveTheirBins(values: [Double], counts: [Int]) async throws {
    let index = SearchIndex<SearchDocument>.inMemory(schema: [.text("title"), .facet("n")])
    try await index.upsert(
      values.enumerated().map { SearchDocument(id: "\($0)", fields: ["n": .number($1)]) })
    var query = SearchQuery()
    query.histograms = ["n": 2]
    #expect(try await index.search(query).histograms?["n"]?.bins.map(\.count) == counts)
    query.histograms = ["n": 0]
    #expect(try await failure { try await index.search(query) } == .invalidQuery)
  }

  @MainActor @Test func aModelHasCountsAndHistograms() async throws {
    let model = SearchModel(
      Mail.inbox,
      configuration: SearchConfiguration {
        ($0.countedFacets, $0.facetValueLimit, $0.histograms) = (
          ["from"], 1, ["size": 2, "date": 3]
        )
      })
    try await model.type("size:>500 ")
    #expect(model.counts["from"]?.map(\.value) == ["anna.holm@example.org"])
    #expect(model.histograms["size"]?.bins.map(\.count) == [3, 1])
    #expect(model.histograms["date"]?.greatest == .date(Mail.inbox[1].date))
    model.configuration = SearchConfiguration()
    try await model.settle()
    #expect(model.counts.isEmpty && model.histograms.isEmpty)
  }
}
