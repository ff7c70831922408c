import Inkling
import Testing

struct LeniencyTests {
  private static let titles: [String] = [
    "John Smith", "Satellite dish", "London", "Condon", "2,750 miles", "Television set", "TV guide",
    "New York City", "NYC ferry", "Mice",
  ]

  /// The titles that a query finds, with their matches in brackets.
  private func found(_ text: String, adjust: (inout SearchQuery) -> Void = { _ in }) async throws
    -> [String]
  {
    var query = SearchQuery(text)
    adjust(&query)
    return try await SearchIndex.titles(Self.titles).search(query).hits.map(\.title.description)
  }

  @Test(arguments: [
    (Leniency.unfinishedWords, "jo sm", "[Jo]hn [Sm]ith"),
    (.inflections, "dishes ", "Satellite [dish]"),
    (.firstLetter, "kondon", "[London]"),
    (.spellings, "https://example.org", "[example.org]"),
  ])
  func eachIsSwitchedByItself(leniency: Leniency, text: String, title: String) async throws {
    let index = try await SearchIndex.titles(Self.titles + ["example.org"])
    for (chosen, isFound) in [(leniency, true), (Leniency.all.subtracting(leniency), false)] {
      var query = SearchQuery(text, allowsTypos: leniency == .firstLetter)
      query.leniency = chosen
      #expect(
        try await index.search(query).hits.map(\.title.description).contains(title) == isFound)
    }
  }

  @Test(arguments: [("jo sm", 0), ("dishes ", 0), ("kondon", 0), ("2750", 1)])
  func withoutTyposOnlySpellingsAreForgiven(text: String, count: Int) async throws {
    #expect(try await found(text) { $0.allowsTypos = false }.count == count)
  }

  @Test(arguments: [
    ("tv", ["[TV] guide", "[Television] set"]),
    ("TÉLÉVISION ", ["[Television] set", "[TV] guide"]),
    ("tv set", ["[Television] [set]"]),
    ("nyc", ["[NYC] ferry", "[New York] City"]),
    ("new york", ["[New] [York] City"]),
    ("big apple ferry", ["[NYC] [ferry]"]),
    ("\"tv\"", ["[TV] guide"]),
  ])
  func synonymsFollowWhatWasTyped(text: String, titles: [String]) async throws {
    let synonyms = Synonyms(
      [["tv", "Television"]], oneWay: ["nyc": ["new york"], "big apple": ["nyc"]])
    #expect(try await found(text) { ($0.synonyms, $0.allowsTypos) = (synonyms, false) } == titles)
  }

  @Test(arguments: [
    ("sensative", ["Sensitive", "Sensation"], [1, 0]),
    ("pollenate", ["Pollinate", "Pollen"], [1, 0]),
    ("running", ["Run", "Ruining"], [0, 1]), ("sensational", ["Sensation"], [0]),
  ])
  func aMisspellingIsNotTakenForADerivedWord(text: String, titles: [String], typos: [Int])
    async throws
  {
    let hits = try await SearchIndex.titles(titles.reversed()).search(text).hits
    #expect(hits.map(\.title.text) == titles && hits.map(\.typoCount) == typos)
  }

  @Test func anAppSuppliesItsOwnForms() async throws {
    var options = SearchIndexOptions()
    options.wordForms = { $0 == "mouse" ? ["mice"] : [] }
    let index = SearchIndex<SearchDocument>.inMemory(schema: [.text("title")], options: options)
    try await index.upsert([SearchDocument(id: "1", fields: ["title": "Three mice"])])
    let page = try await index.search(SearchQuery("mouse", allowsTypos: false))
    #expect(page.hits.map(\.title.description) == ["Three [mice]"])
  }

  @Test(arguments: [SearchOrder.typing, .ascending("title")])
  func partialMatchesSayWhatTheyLack(order: SearchOrder) async throws {
    let index = try await SearchIndex.titles(["Red", "Red kite", "Blue"])
    func missing(_ text: String, _ partial: PartialMatches) async throws -> [[String]] {
      var query = SearchQuery(text, order: order, countedFacets: [])
      query.partialMatches = partial
      let page = try await index.search(query)
      #expect(page.total == page.hits.count)
      return page.hits.map(\.missingWords)
    }
    #expect(try await missing("red Kite", .never) == [[]])
    #expect(try await missing("red Kite", .whenEmpty) == [[]])
    #expect(try await missing("red Kite", .after) == [[], ["Kite"]])
    #expect(try await missing("red zebra", .never) == [])
    #expect(try await missing("red zebra", .whenEmpty) == [["zebra"], ["zebra"]])
  }

  @Test(arguments: [SearchOrder.typing, .descending("title")])
  func correctingAKnownWordDoesNotHidePartialMatches(order: SearchOrder) async throws {
    let index = try await SearchIndex.titles(["Desert wind", "Dessert spoon", "Tea spoon"])
    func titles(_ text: String) async throws -> [String] {
      var query = SearchQuery(text, order: order, countedFacets: [])
      query.partialMatches = .whenEmpty
      let page = try await index.search(query)
      #expect(page.total == page.hits.count)
      return page.hits.map(\.title.text)
    }
    let guessed = try await titles("desert spoon")
    #expect(guessed.first == "Dessert spoon" && guessed.count == 3)
    #expect(try await titles("dezsert spoon") == ["Dessert spoon"])
    #expect(try await titles("dessert spoon") == ["Dessert spoon"])
  }

  @Test func aTextThatFindsNothingIsOfferedLessItsBadWord() async throws {
    let index = try await SearchIndex.titles(["Red kite"])
    #expect(try await index.search("red zebra kite").correction == "red kite")
  }

  @Test func aSuggestionIsTheNearestWord() async throws {
    let index = try await SearchIndex.titles(["editorconfig", "A plain text editor for all"])
    #expect(try await index.search("edtior").correction == "editor")
  }
}
