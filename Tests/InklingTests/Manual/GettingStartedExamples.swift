import Foundation
import Inkling
import Testing

/// The examples of docs/getting-started.md.
@Suite(.timeLimit(.minutes(10)))
struct GettingStartedExamples: Examples {
  struct Recipe: Identifiable {
    let id: Int
    var name: String
    var ingredients: [String]
  }

  let recipes = [
    Recipe(id: 1, name: "Pizza", ingredients: ["flour", "mozzarella"]),
    Recipe(id: 2, name: "Strawberry pie", ingredients: ["flour", "butter"]),
  ]

  enum Folder: String, Codable, FieldConvertible { case home, work }

  struct Note: Searchable, Codable {
    let id: Int
    var title: String
    var body: String
    var folder: Folder = .home
    var edited: Date = .now

    static let schema: SearchSchema<Note> = [
      .text("title", \.title), .text("body", \.body), .facet("folder", \.folder), .boost(\.edited),
    ]
  }

  let transcript: Transcript = Transcript()

  @MainActor @Test func printWhatTheirCommentsSay() async throws {
    let search = SearchModel(recipes, by: \.name, \.ingredients)
    search.text = "strawbery flour"
    try await search.settle()  // A view need not wait: it observes the model.
    print(search.matches.map(\.name))  // ["Strawberry pie"]

    let folder = try TemporaryFolder()
    let url = folder.file()

    let notes = SearchIndex<Note>(at: url)
    try await notes.upsert([
      Note(id: 1, title: "Shopping", body: "Crème fraîche and strawberries"),
      Note(id: 2, title: "Budget meeting", body: "No more strawberries", folder: .work),
      Note(id: 3, title: "Old plans", body: "Nothing came of them"),
    ])
    try await notes.delete(id: 3)

    let page = try await notes.search("budgte mee")
    print(page.hits)  // [2: [Budget] [mee]ting]

    let atHome = try await notes.search("straw", limit: 10) { $0.folder == .home }
    print(atHome.hits)  // [1: Shopping]

    for hit in try await notes.search("creme").hits {
      print(hit.highlight(\.body))  // [Crème] fraîche and strawberries
      print(hit[\.folder] == .home)  // true
      print(try hit.record().title)  // Shopping
    }

    let session = notes.session()
    for text in ["s", "sh", "sho"] { session.update(text) }

    for await outcome in session.outcomes {
      print(try outcome.result.get().hits)  // [1: [Sho]pping]
      break
    }

    let sorted = try await notes.search(
      "", order: .descending(\.folder).then(.descending(\.edited)))
    print(sorted.hits)  // [2: Budget meeting, 1: Shopping]

    var query = SearchQuery("strawberries")
    query.promoted = notes.filter { $0.folder == .work }
    query.grouping = SearchGrouping(by: \Note.folder, hitsPerGroup: 3)
    let grouped = try await notes.search(query)
    print(grouped.hits.compactMap(\.group?.value))  // [work, home]

    try await notes.recordChoice(id: 1, for: "strawb")
    print(try await notes.search("str").hits.map(\.id))  // [1, 2]

    var explained = SearchQuery("budgte")
    explained.explainsHits = true
    let explanation = try await notes.search(explained).hits.first?.explanation
    print(explanation?.words.map(\.match) ?? [])  // ["1 typo"]

    try await notes.update(id: 2) { $0.title += " (moved)" }
    print(try await notes.delete { $0.folder == .home }.deleted)  // 1

    let towns = SearchIndex<SearchDocument>.inMemory(schema: [.text("name"), .boost("population")])
    try await towns.upsert(
      SearchDocument(id: "pl-1", fields: ["name": "Łódź", "population": 650_000]))

    for hit in try await towns.search("lodz", where: { $0["population"] > 100_000 }).hits {
      print(hit.highlight("name"), hit["population"])  // [Łódź] 650000
    }

    await notes.close()
    #expect(transcript.lines == (try ManualPage("docs/getting-started.md").promisedOutput))
  }

  @Test func nameTheFieldThatWasMeant() async throws {
    let notes = SearchIndex<Note>.inMemory()
    do {
      _ = try await notes.search(SearchQuery(filter: .field("foldr") == "home"))
    } catch let error as SearchError where error.code == .unknownField {
      print(error)
    }
    #expect(transcript.lines.first?.contains("folder") == true)
  }
}
