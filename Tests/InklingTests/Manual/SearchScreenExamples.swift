import Inkling
import Testing

/// The examples of docs/search-screen.md that need no SwiftUI.
@MainActor @Suite(.timeLimit(.minutes(10)))
struct SearchScreenExamples {
  enum Era: String, SearchCriterion, CaseIterable {
    case classic, modern

    var label: String { rawValue }
    var filter: SearchFilter { self == .classic ? .field("year") < 1950 : .field("year") >= 1950 }
  }

  let configuration = SearchConfiguration { $0.customTokens = Era.allCases.map(SearchToken.init) }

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
