import Inkling
import Testing

/// The examples of docs/matching.md and docs/filters.md.
struct MatchingExamples: Examples {
  let transcript: Transcript = Transcript()

  @Test func supplyAForm() async throws {
    var options = SearchIndexOptions()
    options.wordForms = { $0 == "swim" ? ["swam"] : [] }
    let library = SearchIndex<Book>.inMemory(options: options)
    try await library.upsert(Book(id: 1, title: "The Man Who Swam"))
    let query = SearchQuery("swim", allowsTypos: false)
    #expect(try await library.search(query).hits.map(\.id) == [1])
  }

  @Test func filterAndOrder() async throws {
    let library = try await SearchIndex.shelf()
    let page = try await library.search("wizard", order: .descending(\Book.year)) {
      $0.genre.isAny(of: [.fantasy, .science]) && $0.year >= 1970
    }
    #expect(page.hits.map(\.id) == [2])
  }

  @Test func countAFacet() async throws {
    let library = try await SearchIndex.shelf()
    let counted = try await library.search(SearchQuery("wizard", countedFacets: ["genre"]))
    for facet in counted.counts?["genre"] ?? [] { print(facet.value, facet.count) }
    #expect(transcript.lines == ["fantasy 2"])
  }

  @Test func printWhatTheirCommentsSay() async throws {
    let library = try await SearchIndex.shelf()
    var query = SearchQuery("sorcerer earthsea")
    query.synonyms = Synonyms([["wizard", "sorcerer"]], oneWay: ["nyc": ["new york"]])
    print(try await library.search(query).hits)  // [1: A [Wizard] of [Earthsea]]

    var partial = SearchQuery("solaris film")
    partial.partialMatches = .whenEmpty
    print(try await library.search(partial).hits.map(\.missingWords))  // [["film"]]

    for hit in try await library.search("wizzard earths").hits {
      print(hit.title)  // A [Wizard] of [Earths]ea
      print(hit.highlight(\.blurb).snippet(length: 80).text)  // A young mage lets a shadow loose.
    }

    var text = "Café or CAFE?"
    let finder = TextFinder("cafe", matchesWholeWords: true)
    print(finder.highlight(in: text))  // [Café] or [CAFE]?
    finder.replaceNext(in: &text, from: text.startIndex, with: "Tea")
    print(finder.replacingAll(in: text, with: "juice"))  // Tea or juice?

    #expect(transcript.lines == (try ManualPage("docs/matching.md").promisedOutput))
  }
}
