import Foundation
import Inkling
import Testing

struct HighlightTests {
  private func highlight(_ query: String, in text: String) async throws -> Highlight {
    try #require(try await SearchIndex.titles([text]).search(query).hits.first).title
  }

  @Test func everyFormOfRangeNamesTheSameCharacters() async throws {
    let title = try await highlight("cafe 東", in: "👩‍🚀 cafe\u{301} in 東京")
    #expect(title.lit == ["café", "東"])
    #expect(title.utf8Ranges == [12..<18, 22..<25])
    #expect(title.nsRanges == [NSRange(6..<11), NSRange(15..<16)])

    let attributed = title.attributed
    let marked = attributed.runs.filter { $0[SearchMatchAttribute.self] == true }
    #expect(marked.map { String(attributed[$0.range].characters) } == title.lit)
    #expect(String(attributed.characters) == title.text)
  }

  @Test func aListIsLitInEachElementAndNoPhraseSpansTwo() async throws {
    let index = SearchIndex<Book>.inMemory()
    try await index.upsert(Book(id: 1, title: "Letters", authors: ["Zoë Park", "Ann Parker"]))
    let hit = try #require(try await index.search("park").hits.first)
    #expect(hit.highlight(\.authors).description == "Zoë [Park], Ann [Park]er")
    #expect(try await index.search("\"park ann\"").hits.isEmpty)
  }

  @Test func aFieldThatWasNotSearchedIsNotLit() async throws {
    let index = try await Backend.platform.index(of: [("Tea", "Green tea")])
    let hit = try #require(try await index.search(SearchQuery("tea", fields: ["body"])).hits.first)
    #expect([hit.title, hit.highlight("body")].map(\.description) == ["Tea", "Green [tea]"])
  }

  @Test(arguments: [
    ("fox", "A quick fox", 20, "A quick [fox]"),
    ("one", "one two three four five six", 12, "[one] two…"),
    ("six", "one two three four five six", 12, "…five [six]"),
    ("four", "one two three four five six seven", 22, "…three [four] five six…"),
    ("tea jam", "tea tea tea and then much later tea with jam too", 12, "…[tea] with [jam]…"),
    ("two", "one\r\ntwo\nthree", 40, "one [two] three"),
    ("図書", "明日は朝から図書館で勉強するつもりです", 8, "…から[図書]館で勉強…"),
    ("extraordinary", "an extraordinary day", 5, "…[extra]…"),
  ])
  func aSnippetIsTheBestWindow(query: String, text: String, length: Int, expected: String)
    async throws
  {
    #expect(try await highlight(query, in: text).snippet(length: length).description == expected)
  }

  @Test func aSnippetIsAShortExcerptThatKeepsAMatch() {
    var dice = Dice(seed: FuzzSettings.seed)
    for _ in FuzzSettings.rounds(or: 100) {
      let text = dice.prose(words: 0...20) + " needle " + dice.prose(words: 0...20)
      let length = dice.roll(6...60)
      let snippet = TextFinder("needle").highlight(in: text).snippet(length: length)
      let kept = snippet.text.filter { $0 != "…" }
      #expect(snippet.lit == ["needle"] && kept.count <= length)
      #expect(String(text.map { $0.isNewline ? " " : $0 }).contains(kept))
    }
  }
}
