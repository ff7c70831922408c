import Foundation
import Inkling
import Testing

/// The short ways to write a query, to save one and to preview its hits.
struct ConvenienceTests {
  @Test func aSearchTakesKeyPaths() async throws {
    let index = try await SearchIndex<Book>.shelf()
    #expect(try await index.search("wizard", order: .descending(\.year)).hits.map(\.id) == [2, 1])
    #expect(try await index.search("wizard", order: .ascending(\Book.year)).hits.first?.id == 1)
    let page = try await index.search(
      "wizard", order: .ascending(\.genre).then(.typing), fields: [\.blurb],
      countedFacets: [\.authors]
    ) { $0.year > 1900 }
    #expect(page.hits.map(\.id) == [2] && page.counts?[index.name(of: \.authors)]?.count == 1)
  }

  @Test func filtersTakeVariablesNilAndOpenRanges() async throws {
    let index = try await SearchIndex<Book>.shelf()
    let (genre, year, none): (String, Int, Int?) = ("crime", 1968, nil)
    let cases: [(SearchFilter, [Int])] = [
      (.field("genre") == genre, [3, 5]), (.field("genre") != genre, [1, 2, 4]),
      (.field("year") < year, [3, 4]), (.field("year") <= year, [1, 3, 4]),
      (.field("year") > year, [2]), (.field("year") >= year, [1, 2]),
      (.field("genre") == Genre.science, [4]), (.field("year") == nil, [5]),
      (SearchFilter.field("genre").isAny(of: [genre]), [3, 5]),
      (index.filter { $0.year == nil }, [5]), (index.filter { $0.year != none }, [1, 2, 3, 4]),
      (index.filter { $0.year.isIn(year...) }, [1, 2]),
      (index.filter { $0.year.isIn(...year) }, [1, 3, 4]),
      (index.filter { $0.year.isIn(..<year) }, [3, 4]),
    ]
    for (filter, ids) in cases {
      #expect(try await index.search(SearchQuery(filter: filter)).hits.map(\.id).sorted() == ids)
    }
  }

  @Test func hitsAreEqualIfTheyWouldBeShownAlike() async throws {
    let index = try await SearchIndex<Book>.shelf()
    let hits = try await index.search("wiz").hits
    try await index.compact()
    #expect(try await index.search("wiz").hits == hits && hits[0] != hits[1])
    #expect(try await index.search("wiza").hits[0] != hits[0])
    try await index.update(id: 1) { $0.blurb = "" }
    #expect(try await index.search("wiz").hits[0] != hits[0])
  }

  @Test func aQuerySurvivesEncoding() throws {
    var dice = Dice(seed: FuzzSettings.seed)
    for _ in FuzzSettings.rounds(or: 100) {
      var request = dice.request(for: [])
      request.conditions = dice.several(0...3) { $0.condition() }
      let query = dice.arrangement().applied(to: request.query)
      #expect(
        try JSONDecoder().decode(SearchQuery.self, from: JSONEncoder().encode(query)) == query)
    }
  }

  @Test func everyPropertyOfAQueryIsEncoded() throws {
    var query = SearchQuery(filter: .field("year") < Double.infinity, fields: [], countedFacets: [])
    (query.promoted, query.grouping) = (.all, SearchGrouping(by: "genre"))
    (query.leniency, query.partialMatches) = (.inflections, .after)
    query.synonyms = Synonyms([["tv", "television"]], oneWay: ["nyc": ["new york"]])
    let here = SearchLocation(latitude: 1, longitude: 2)
    query.filter = query.filter && SearchFilter.field("place").isWithin(meters: 5, of: here)
    query.order = .nearest("place", to: here).then(.recent("edited", halfLife: 60))
    (query.facetValueLimit, query.histograms, query.operators) = (
      3, ["year": 4], .excluding(["id"])
    )
    (query.timeZone, query.now) = (.gmt, Date(timeIntervalSinceReferenceDate: 5))
    let data = try JSONEncoder().encode(query)
    let keys = try JSONDecoder().decode([String: FieldValue].self, from: data).keys
    #expect(Set(keys) == Set(Mirror(reflecting: query).children.compactMap(\.label)))
    #expect(try JSONDecoder().decode(SearchQuery.self, from: data) == query)
  }

  @Test func aSavedQueryDecodesWithDefaultsForWhatItLacks() throws {
    let saved = """
      {"text": "wiz", "order": [{"field": {"name": "year", "isAscending": false}}, {"typing": {}}],
       "filter": {"not": {"filter": {"isAny": {"field": "year", "of": [{"integer": {"value": 7}}]}}}}}
      """
    #expect(
      try JSONDecoder().decode(SearchQuery.self, from: Data(saved.utf8))
        == SearchQuery("wiz", filter: .field("year") != 7, order: .descending("year").then(.typing))
    )
  }

  @Test func hitsAndHighlightsCanBeMadeWithoutAnIndex() throws {
    let hit = try SearchHit(Book.shelf[0], matching: "wiz sea")
    #expect(hit.title == Highlight(bracketed: "A [Wiz]ard of Earth[sea]"))
    #expect(try hit.record() == Book.shelf[0] && hit[\.year] == 1968 && hit.typoCount == 0)
    #expect(Highlight(bracketed: "[]é[t]é [").description == "é[t]é [")
  }
}
