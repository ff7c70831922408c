import Foundation
import Testing

@testable import Inkling

@MainActor @Suite(.timeLimit(.minutes(10)))
struct ArrayMatchingTests {
  private let model: SearchModel<Recipe> = SearchModel(Recipe.book, by: \.name, \.ingredients)

  @Test func listsTheArrayAtOnceWhileTheFieldIsEmpty() async throws {
    #expect(model.matches == Recipe.book && model.phase == .results && model.total == 5)
    try await model.type("pizza")
    for blank in ["", " "] {
      model.text = blank
      #expect(model.matches == Recipe.book && model.phase == .results)
      #expect(Recipe.book.allSatisfy { model.highlight(of: $0).ranges.isEmpty })
    }
  }

  @Test func listsEveryMatchWithoutPages() async throws {
    let model = SearchModel(Recipe.named((0..<3_000).map { "soup \($0 + 1_000)" }), by: \.name)
    try await model.type("sou")
    #expect(model.matchIDs == Array(0..<3_000) && model.total == 3_000)
  }

  @Test(arguments: [
    ("zz", [2, 3, 4]), ("y pie", [1]), ("pie straw", [1]), ("creme", [5]), ("strawbery", [1]),
    ("qqq", []),
  ])
  func findsLiteralTextAndWhatTheIndexForgives(text: String, ids: [Int]) async throws {
    try await model.type(text)
    #expect(model.matchIDs == ids && model.total == ids.count)
    #expect(model.phase == (ids.isEmpty ? .noMatches : .results))
  }

  @Test func putsWordsBeforeLiteralTextAndThatBeforeTypos() async throws {
    let recipes = [
      Recipe(id: 1, name: "Battar"), Recipe(id: 2, name: "Toast", ingredients: ["flatbatter"]),
      Recipe(id: 3, name: "Cod", ingredients: ["batter"]), Recipe(id: 4, name: "Batter"),
    ]
    let model = SearchModel(recipes, by: \.name, \.ingredients)
    try await model.type("batter")
    #expect(model.matchIDs.prefix(3) == [4, 3, 2])
    model.records.removeLast(2)
    try await model.expectEventually { $0.matchIDs == [2, 1] && $0.correction == nil }
  }

  @Test func tiesFollowTheArrayAsItIsNow() async throws {
    var recipes = Recipe.named(["Apple tart", "Apple cake", "Apple flan"])
    let model = SearchModel(recipes, by: \.name)
    try await model.type("app")
    #expect(model.matchIDs == [0, 1, 2])
    recipes = Recipe.named(["", "", "", "Apple soup"]).suffix(1) + recipes.reversed()
    model.records = recipes
    try await model.settle()
    #expect(model.matchIDs == [3, 2, 1, 0])
  }

  @Test func keepsTheArraysOrderIfAskedAndThenListsTyposOnlyAlone() async throws {
    let model = SearchModel(["Brown buttar", "Peanutbutter", "Herb butter", "Butter"])
    try await model.type("butter")
    #expect(model.matches.first == "Butter")
    model.configuration.keepsArrayOrder = true
    try await model.settle()
    #expect(model.matches == ["Peanutbutter", "Herb butter", "Butter"])
    try await model.type("hreb butter")
    #expect(model.matches == ["Herb butter"] && model.correction?.lowercased() == "herb butter")
  }

  @Test func keepsRowsThatShareAnIDOrAreEqual() async throws {
    let recipes = ["Pea soup", "Pea stew", "Pea soup"].map { Recipe(id: 7, name: $0) }
    let model = SearchModel(recipes, by: \.name)
    try await model.type("soup pea")
    #expect(model.matches == [recipes[0], recipes[2]])
    try await model.type("pea")
    #expect(model.matches == recipes)
  }

  @Test func givesBackTheAppsOwnObjects() async throws {
    @MainActor final class Game: Identifiable {
      var name: String
      let nickname: String? = nil

      init(_ name: String) { self.name = name }
    }
    let games = [Game("PS5"), Game("Switch")]
    let model = SearchModel(games, by: \.name, \.nickname)
    try await model.type("5")
    #expect(model.matches.elementsEqual(games.prefix(1), by: ===))
    games[1].name = "Xbox 5"
    model.records = games
    try await model.settle()
    #expect(model.matches.elementsEqual(games.reversed(), by: ===))
  }

  @Test func encodesAndStoresNothing() async throws {
    struct Secret: Identifiable, Codable {
      let id: Int
      let name: String

      func encode(to encoder: any Encoder) { Issue.record("A record was encoded.") }
    }
    let secrets = [Secret(id: 1, name: "Swordfish")]
    for model in [SearchModel(secrets, by: \.name), SearchModel(secrets, by: [.text("n", \.name)])]
    {
      try await model.type("swordfsih")
      #expect(model.matches.map(\.id) == [1] && model.hits.isEmpty)
      #expect(try await model.store.pool.read { try $0.records.numbers().isEmpty })
      let error = await #expect(throws: SearchError.self) { try await model.index.count() }
      #expect(error?.code == .notFound)
    }
  }

  @Test(arguments: [
    ("piz", "[Piz]za", "flour, mozzarella"), ("zz", "Pi[zz]a", "flour, mo[zz]arella"),
    ("flour pizza", "[Pizza]", "[flour], mozzarella"), ("", "Pizza", "flour, mozzarella"),
    ("mozzarlela", "Pizza", "flour, [mozzarella]"),
  ])
  func highlightsARow(text: String, name: String, ingredients: String) async throws {
    try await model.type(text)
    let pizza = Recipe.book[1]
    #expect(model.highlight(\.name, of: pizza).description == name)
    #expect(model.highlight(of: pizza).description == name)
    #expect(model.highlight(\.ingredients, of: pizza).description == ingredients)
    #expect(model.highlight(\.cuisine, of: pizza).description == "Italian")
  }

  @Test func findsLiterallyWhatIsBeyondTheLimits() async throws {
    let words = (0...SearchLimits.queryWords).map { "w\($0)" }.joined(separator: " ")
    let huge = String(repeating: "x", count: SearchLimits.recordBytes) + " needle"
    let model = SearchModel([words, huge, "needle"])
    try await model.type(words)
    #expect(model.matches == [words] && model.phase == .results)
    try await model.type("needle")
    #expect(model.matches.map(\.utf8.count) == [6, huge.utf8.count])
  }

  @Test func followsTheModeAndListsNothingIfAsked() async throws {
    model.configuration = SearchConfiguration {
      ($0.mode, $0.listsAllWhenEmpty) = (.onSubmit, false)
    }
    try await model.type("pizza")
    #expect(model.matches.isEmpty && model.phase == .idle)
    try await model.submitAndSettle()
    #expect(model.matchIDs == [2] && model.recentSearches == ["pizza"])
  }

  @Test func reportsASchemaWithoutText() async throws {
    let model = SearchModel(Recipe.book, by: [.facet("stars", \.stars)])
    try await model.settle()
    #expect(model.failure == .invalidSchema && model.matches == Recipe.book)
    try await model.type("pie")
    #expect(model.failure == .invalidSchema && model.highlight(of: Recipe.book[0]).text.isEmpty)
  }
}
