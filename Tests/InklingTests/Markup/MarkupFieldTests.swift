import Foundation
import Inkling
import Testing

struct MarkupFieldTests {
  private struct Page: Searchable, Codable, Equatable {
    let id: Int
    var title: String
    var parts: [String] = []

    static let schema: SearchSchema<Page> = [
      .text("title", \.title, markup: .html), .text("parts", \.parts, markup: .markdown),
    ]
  }

  @Test func onlyTheTextIsSearchedAndTheRecordIsKept() async throws {
    let index = SearchIndex<Page>.inMemory()
    let page = Page(
      id: 1, title: "<em>Caf&eacute;</em>", parts: ["[Over](far.html)", "the *old* **un**paid"])
    try await index.upsert(page)
    for text in ["em", "eacute", "far"] {
      #expect(try await index.search("\"\(text)\"").total == 0)
    }
    let hit = try #require(try await index.search("cafe \"the old unpaid\"").hits.first)
    #expect(hit.title.description == "[Café]")
    #expect(hit.highlight(\.parts).text == "Over, the old unpaid")
    #expect(hit.highlight(\.parts).utf8Ranges.last?.upperBound == 20)
    #expect(try hit.record() == page && hit[\.title] == page.title)
  }

  @Test func aSnippetOfALongTextIsClean() async throws {
    let index = SearchIndex<Page>.inMemory()
    let filler = String(repeating: "Some **plain** [words](x.html).\n", count: 300)
    try await index.upsert(Page(id: 1, title: "", parts: [filler + "A *hid*den door. " + filler]))
    let snippet = try #require(try await index.search("hidden").hits.first).highlight(\.parts)
      .snippet()
    #expect(snippet.ranges.map { snippet.text[$0] } == ["hidden"])
    #expect(!snippet.text.contains { "*[(".contains($0) })
  }

  @Test func aTitleIsRankedAndOrderedAsItsText() async throws {
    let titles = [
      "Tea for two", #"<span class="a long name">Tea</span>"#, "<i>Tea party</i>", "Green tea",
    ]
    let (marked, plain) = (SearchIndex<Page>.inMemory(), SearchIndex<Page>.inMemory())
    try await marked.upsert(titles.enumerated().map { Page(id: $0, title: $1) })
    try await plain.upsert(
      titles.enumerated().map { Page(id: $0, title: $1.replacing(/<.*?>/, with: "")) })
    for order in [SearchOrder.typing, .relevance, .ascending("title")] {
      let query = SearchQuery("tea", order: order)
      #expect(try await marked.search(query).hits.map(\.id) == plain.search(query).hits.map(\.id))
    }
  }

  @MainActor @Test func anArrayIsSearchedAndHighlightedAsItsText() async throws {
    let pages = [
      Page(id: 1, title: "<strong>Tea</strong>"), Page(id: 2, title: "&lt;strong&gt; <b>tea</b>"),
    ]
    let model = SearchModel(pages, schema: Page.schema)
    model.text = "strong"
    try await model.settle()
    #expect(model.matches.map(\.id) == [2])
    #expect(model.highlight(\.title, of: pages[1]).description == "<[strong]> tea")
  }

  @Test func changesAndANewMarkupLeaveNoOldTerms() async throws {
    let folder = try TemporaryFolder()
    let url = folder.url.appending(path: "index")
    let old = SearchIndex<Page>(
      at: url, schema: [.text("title", \.title), .text("parts", \.parts)])
    try await old.upsert((1...3).map { Page(id: $0, title: "<strong>Tea</strong>") })
    #expect(try await old.search("strong").total == 3)
    await old.close()

    let index = SearchIndex<Page>(at: url)
    try await index.upsert(Page(id: 1, title: "<b>Jam"))
    try await index.delete(id: 2)
    #expect(try await [index.search("strong").total, index.search("tea").total] == [0, 1])
    #expect(try await index.info().fields.map(\.markup) == [.html, .markdown])
    #expect(try await index.check() == [])
    await index.close()
  }
}
