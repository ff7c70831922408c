import Inkling
import Testing

/// The examples of docs/search-screen.md that need no SwiftUI, and the other pages' models.
@MainActor @Suite(.timeLimit(.minutes(10)))
struct SearchScreenExamples: Examples {
  enum Era: String, SearchCriterion, CaseIterable {
    case classic, modern

    var label: String { rawValue }
    var filter: SearchFilter { self == .classic ? .field("year") < 1950 : .field("year") >= 1950 }
  }

  let configuration = SearchConfiguration { $0.customTokens = Era.allCases.map(SearchToken.init) }

  enum Entry: Searchable, Codable {
    case book(Book)
    case reader(name: String, card: Int)

    var id: String { "\(kind) \(fields.number)" }
    var kind: String { fields.kind }

    private var fields: (kind: String, number: Int, title: String) {
      switch self {
      case .book(let book): ("Books", book.id, book.title)
      case .reader(let name, let card): ("Readers", card, name)
      }
    }

    static let schema: SearchSchema<Entry> = [
      .text("title", \.fields.title), .facet("kind", \.kind),
    ]
  }

  let transcript: Transcript = Transcript()
  let books: [Book] = Book.shelf

  @Test func printWhatTheirCommentsSay() async throws {
    let names = SearchModel(["PS5", "Switch", "Xbox"])
    names.text = "5"
    try await names.settle()
    print(names.matches.map { names.highlight(of: $0) })  // [PS[5]]

    let shelf = SearchModel(books, by: Book.schema, scopes: \.genre, tokens: \.authors)
    shelf.configuration.grouping = SearchGrouping(by: \Book.genre, hitsPerGroup: .max)
    shelf.text = "ocean"
    try await shelf.settle()
    print(shelf.matchSections.map { ($0.label, $0.count) })  // [("science", 1), ("crime", 1)]

    let search = SearchModel(books)
    search.configuration.grouping = SearchGrouping(by: \Book.genre, hitsPerGroup: 1, topHitLimit: 2)
    search.text = "ocean"
    try await search.settle()
    print(search.sections.map { ($0.label, $0.count) })  // [("science", 1), ("crime", 1)]

    let hit = try SearchHit(books[0], matching: "wiz")
    print(hit.title == Highlight(bracketed: "A [Wiz]ard of Earthsea"))  // true
    #expect(transcript.lines == (try ManualPage("docs/search-screen.md").promisedOutput))
  }

  @Test func findsSeveralTypesInOneField() async throws {
    let entries = SearchIndex<Entry>.inMemory()
    try await entries.upsert(books.map(Entry.book) + [.reader(name: "Sol Adler", card: 4)])

    let search = SearchModel(entries)
    search.configuration.grouping = SearchGrouping(by: \Entry.kind, hitsPerGroup: 3)
    try await search.type("sol")
    #expect(search.sections.map(\.label) == ["Readers", "Books"])
    #expect(try search.hits.map { try $0.record().id } == ["Readers 4", "Books 4"])
  }

  @Test func theReadmesScreenMakesAToken() async throws {
    let search = SearchModel(try await SearchIndex.shelf(), tokens: \.year)
    try await search.type("year:<1970 ocean")
    #expect(search.tokenLabels == ["year < 1970"] && search.hits.map(\.id) == [4, 3])
  }

  @Test func configuresATrigger() async throws {
    let library = try await SearchIndex.shelf()
    let search = SearchModel(
      library, tokens: \.authors,
      configuration: SearchConfiguration {
        $0.tokenTrigger = "#"
        $0.listsAllWhenEmpty = false
      })
    try await search.type("#lem")
    #expect(search.phase == .idle && search.suggestedLabels == ["Stanisław Lem"])
  }

  @Test func suggestsTokensOfItsOwnType() async throws {
    let search = SearchModel(Book.shelf, configuration: configuration)
    try await search.settle()
    #expect(search.suggestedLabels == ["classic", "modern"])
    #expect(search.suggestedTokens.map(\.count) == [1, 3])
  }
}
