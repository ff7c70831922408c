import Inkling
import InklingImport
import Testing

@testable import InklingCLI

@MainActor @Suite(.timeLimit(.minutes(10)))
struct SampleTests {
  @Test func theTownsAreSuggestedAndFoundByPlace() async throws {
    let towns = SearchIndex<SearchDocument>.inMemory(schema: Sample.roles.schema(replacing: nil))
    try await towns.upsert(Sample.documents())
    let model = SearchModel(towns, configuration: SearchConfiguration { $0.alwaysSuggests = true })
    model.text = "sao pa"
    try await model.settle()
    #expect(model.suggestions.map(\.text) == ["São Paulo"])

    let greenwich = SearchLocation(latitude: 51.48, longitude: 0)
    let nearest = try await towns.search("", order: .nearest("location", to: greenwich))
    #expect(nearest.hits.first?.title.text == "London")
  }
}
