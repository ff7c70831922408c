import Inkling
import Testing

struct SurveyTests {
  /// The first record has both halves of "notebook" but not side by side, so FTS5 rejects it by its
  /// positions while the term for the second record is already waiting.
  @Test(arguments: ["notebok shop -zebra", "notebok shop s"])
  func aRecordRejectedByPositionHidesNoLaterOne(text: String) async throws {
    let index = try await SearchIndex.titles(["bok note shop s", "notebook shop sale today"])
    #expect(try await index.search(text).hits.map(\.title.text) == ["notebook shop sale today"])
  }
}
