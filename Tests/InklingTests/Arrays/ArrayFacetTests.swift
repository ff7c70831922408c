import Testing

@testable import Inkling

@MainActor @Suite(.timeLimit(.minutes(10)))
struct ArrayFacetTests {
  private let model: SearchModel<Recipe> = SearchModel(
    Recipe.book, by: Recipe.fields, scopes: \.cuisine, tokens: \.stars)

  @Test func scopesCountAndFilterLiteralMatchesToo() async throws {
    try await model.type("zz")
    #expect(model.scopes.map(\.label) == ["All", "British", "French", "Italian"])
    #expect(model.scopes.map(\.count) == [3, 1, 0, 2])
    model.scope = SearchScope(field: "cuisine", value: "Italian")
    try await model.expectEventually { $0.matchIDs == [2, 3] && $0.total == 2 }
    model.scope = SearchScope("Names", fields: ["name"])
    try await model.expectEventually { $0.matchIDs == [2, 4] }
  }

  @Test func scopesFollowTheArray() async throws {
    try await model.type("zz")
    model.records = [Recipe(id: 9, name: "Fizz", cuisine: "Cuban")] + Recipe.book.suffix(2)
    try await model.settle()
    #expect(model.scopes.map(\.label) == ["All", "British", "Cuban", "French"])
    #expect(model.scopes.map(\.count) == [2, 1, 1, 0])
  }

  @Test func aFilterAloneKeepsTheArraysOrder() async throws {
    try await model.type("stars:>3 ")
    #expect(model.tokens.map(\.label) == ["stars > 3"] && model.matchIDs == [1, 2, 5])
  }

  @Test func aFilterWaitsForTheIndex() async throws {
    let gate = Gate()
    model.holdIndex(at: gate)
    model.baseFilter = .field("cuisine") == "British"
    await model.typeWithoutSettling("zz")
    #expect(model.phase == .searching)
    gate.open()
    try await model.expectEventually { $0.matchIDs == [4] }
  }

  @Test func literalMatchesTakeTheirPlacesInAFieldsOrder() async throws {
    model.order = .ascending("name")
    try await model.type("l")
    #expect(model.matchIDs == [3, 5, 4, 2, 1])
    model.order = .descending("stars")
    try await model.type("")
    #expect(model.matchIDs == [2, 5, 1, 3, 4])
  }

  @Test func guessesComeLastInAFieldsOrder() async throws {
    let recipes = [
      Recipe(id: 1, name: "Apple battar"),
      Recipe(id: 2, name: "Toast", ingredients: ["flatbatter"]),
      Recipe(id: 3, name: "Cod", ingredients: ["beerbatter"]),
    ]
    let model = SearchModel(recipes, by: Recipe.fields)
    model.order = .ascending("name")
    try await model.type("batter")
    #expect(model.matchIDs == [3, 2, 1])
  }

  @Test func ordersAndSuggestsFromTheValuesThatItBorrows() async throws {
    let names = (0..<600).map { "Soup \(1_000 + $0 * 7 % 600)" }
    let model = SearchModel(Recipe.named(names), by: Recipe.fields)
    model.order = .descending("name")
    model.configuration.alwaysSuggests = true
    try await model.type("so")
    #expect(model.matches.map(\.name) == names.sorted(by: >))
    #expect(model.suggestions.map { $0.text.lowercased() } == ["soup"])
  }

  @Test func promotesAndBoosts() async throws {
    let recipes = (0..<3).map { Recipe(id: $0, name: "Soup", stars: $0) }
    let model = SearchModel(recipes, by: [.text("name", \.name), .boost("stars", \.stars)])
    try await model.type("so")
    #expect(model.matchIDs == [2, 1, 0])
    model.configuration.promoted = .field("stars") == 1
    try await model.expectEventually { $0.matchIDs == [1, 2, 0] }
    try await model.type("")
    #expect(model.matchIDs == [1, 0, 2])
  }

  @Test func listsSections() async throws {
    model.configuration.grouping = SearchGrouping(by: "cuisine", hitsPerGroup: .max)
    try await model.settle()
    #expect(model.matchSections.map(\.label) == ["British", "Italian", "French"])
    #expect(model.matchSections.map { $0.matches.map(\.id) } == [[1, 4], [2, 3], [5]])
    model.configuration.grouping?.hitsPerGroup = 1
    try await model.type("zz")
    #expect(model.matchSections.map(\.count) == [2, 1] && model.matchIDs == [2, 4])
    #expect(model.total == 3)
  }

  @Test func reportsAnUnknownFieldAndRecovers() async throws {
    model.baseFilter = .field("colour") == "red"
    try await model.expectEventually { $0.failure == .unknownField }
    model.baseFilter = .all
    try await model.expectEventually { $0.phase == .results && $0.matches == Recipe.book }
  }
}
