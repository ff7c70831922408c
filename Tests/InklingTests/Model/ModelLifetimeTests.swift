import Testing

@testable import Inkling

@MainActor @Suite(.timeLimit(.minutes(10)))
struct ModelLifetimeTests {
  @Test func endsItsWorkWhenReleased() async throws {
    let index = try await SearchIndex.shelf()
    var model: SearchModel? = SearchModel(index, scopes: \.genre, tokens: \.authors)
    try await model?.settle()
    let listening = try #require(model?.hitLoader?.listening)
    #expect(index.store.observer.liveWork.all.count == 5)

    model?.text = "wiz"
    model = nil
    await listening.value
    #expect(index.store.observer.liveWork.all.isEmpty)
  }

  @Test func indexesNothingIfDroppedAtOnce() async throws {
    var model: SearchModel? = SearchModel(Book.shelf)
    let (index, opening) = try #require(model.map { ($0.index, $0.engine.opening) })
    model = nil
    try await #require(opening).value
    #expect(try await index.count() == 0)
  }

  @Test func storesRecentSearchesForTheNextModel() async throws {
    let folder = try TemporaryFolder()
    let first = SearchModel(SearchIndex<Book>(at: folder.file()))
    for text in ["one", "two", "three"] {
      first.text = text
      first.submit()
    }
    first.removeRecentSearch("two")
    try await first.settle()
    #expect(first.recentSearches == ["three", "one"])
    await first.index.close()

    let second = SearchModel(SearchIndex<Book>(at: folder.file()))
    try await second.settle()
    #expect(second.recentSearches == ["three", "one"])
  }

  @Test func forgetsRecentSearchesThatItHasNotReadYet() async throws {
    let first = try await SearchModel.shelf()
    try await first.type("secret")
    try await first.submitAndSettle()

    let second = SearchModel(first.index)
    second.removeAllRecentSearches()
    try await second.settle()
    #expect(second.recentSearches.isEmpty)
  }

  @Test func offersNoSearchThatWasErased() async throws {
    let model = try await SearchModel.shelf()
    model.text = "secret"
    model.submit()
    try await model.type("")
    #expect(model.suggestions.map(\.text) == ["secret"])
    try await model.index.erase()
    try await model.settle()
    #expect(model.recentSearches.isEmpty && model.suggestions.isEmpty)
  }

  @Test func remembersForItsOwnLifeIfTheIndexIsReadOnly() async throws {
    let folder = try TemporaryFolder()
    try await SearchIndex.shelf().backUp(to: folder.file())
    let index = SearchIndex<Book>(at: folder.file(), options: SearchIndexOptions(isReadOnly: true))
    let model = SearchModel(index)
    try await model.type("wizard")
    model.choose(model.hits[1])
    try await model.submitAndSettle()
    #expect(model.recentSearches == ["wizard"] && model.ids == [1, 2])
  }
}
