import Inkling
import Testing

struct CorrectedMatchTests {
  @Test(arguments: ["notebok shop -zebra ", "notebok shop s"])
  func aRecordRejectedByPositionHidesNoLaterOne(text: String) async throws {
    let index = try await SearchIndex.titles([
      "bok note shop s", "notebook shop sale today", "a note bok, and a zebra besides",
    ])
    #expect(try await index.search(text).hits.map(\.title.text) == ["notebook shop sale today"])
  }

  @Test(arguments: [10, 200])
  func accentsAsTypedLeadAmongCorrections(whenOthersNumber count: Int) async throws {
    let index = try await SearchIndex.titles(
      (0..<count).map { "cafe mocha \($0)" } + ["café mocha with cream"])
    let titles = try await index.search("café mokha").hits.map(\.title.text)
    #expect(titles.prefix(2) == ["café mocha with cream", "cafe mocha 0"])
  }
}
