import Observation
import Testing

@testable import Inkling

@MainActor @Suite(.timeLimit(.minutes(10)))
struct ArrayChangeTests {
  @Test func showsANewArrayAtOnceWhileTheFieldIsEmpty() {
    let model = SearchModel([Recipe](), by: \.name)
    #expect(model.phase == .noMatches)
    let wasTold = Locked(false)
    withObservationTracking {
      _ = model.records
    } onChange: {
      wasTold.withLock { $0 = true }
    }
    model.records = Recipe.book
    #expect(model.matches == Recipe.book && model.phase == .results && wasTold.withLock { $0 })
  }

  @Test func theNewestArrayWins() async throws {
    let model = SearchModel(["tea 0"])
    model.text = "tea"
    for number in 1...50 {
      model.records = ["tea \(number)", "coffee"]
      if number.isMultiple(of: 3) { await Task.yield() }
    }
    try await model.expectEventually { $0.matches == ["tea 50"] && $0.phase == .results }
  }

  @Test func indexesOnlyWhatChanged() async throws {
    var recipes = Recipe.named((0..<600).map { "Dish \($0)" })
    let model = SearchModel(recipes, by: \.name)
    func state() async throws -> IndexState {
      model.records = recipes
      try await model.settle()
      return try await model.store.pool.read { $0.state }
    }
    let first = try await state()
    recipes.reverse()
    recipes[5].stars = 3
    #expect(try await state().generation == first.generation)
    recipes[7].name = "Goulash"
    recipes.remove(at: 300)
    recipes.insert(Recipe(id: -1, name: "Borscht"), at: 100)
    let last = try await state()
    // Two names of two words have gone, and two of one word have come.
    #expect(last.removedLength == 4 && last.totalLength == first.totalLength - 2)
    #expect(last.recordCount == 600)
    try await model.type("")
    #expect(model.matches[5].stars == 3)
  }

  @Test(arguments: FuzzSettings.rounds(or: 3))
  func aChangedArrayListsWhatANewModelOfItDoes(round: Int) async throws {
    var random = SeededGenerator(seed: UInt64(FuzzSettings.seed * 1_000 + round))
    let words = ["pea", "peach", "pear", "pie", "crème", "cre\u{300}me", "soup", "stew", "tart"]
    func name() -> String { words.shuffled(using: &random).prefix(2).joined(separator: " ") }
    var names: [String] = []
    let model = SearchModel(names)
    for _ in 0..<12 {
      names.removeAll { _ in Int.random(in: 0..<3, using: &random) == 0 }
      for _ in 0..<Int.random(in: 0...12, using: &random) {
        names.insert(name(), at: Int.random(in: 0...names.count, using: &random))
      }
      model.records = names
      let fresh = SearchModel(names)
      for text in ["pea", "creme t", "paech", name()] {
        try await model.type(text)
        try await fresh.type(text)
        #expect(model.matches == fresh.matches && model.phase == fresh.phase)
      }
    }
  }

  @Test func aSmallChangeKeepsTheMatchesUntilTheIndexHasIt() async throws {
    let (model, gate) = (SearchModel(Recipe.book, by: \.name), Gate())
    try await model.type("strawbery")
    model.holdIndex(at: gate)
    model.records[0].stars = 1
    await model.array?.work.settle()
    #expect(model.matches.map(\.stars) == [4] && model.phase == .searching)
    gate.open()
    try await model.expectEventually { $0.matches.map(\.stars) == [1] && $0.phase == .results }
  }

  @Test func aLargeChangeIsScannedWhileItIsIndexed() async throws {
    let (model, gate, changed) = (SearchModel(["old tea"]), Gate(), Latch())
    try await model.type("tea")
    model.holdIndex(at: gate)
    withObservationTracking {
      _ = model.matches
    } onChange: {
      changed.release()
    }
    model.records = (0..<1_000).map { "\($0) tea" } + ["tea"]
    await changed.wait()
    #expect(model.matches == model.records && model.phase == .searching)
    gate.open()
    try await model.expectEventually { $0.matches.first == "tea" && $0.total == 1_001 }
  }

  @Test func indexesNothingIfDroppedAtOnce() async throws {
    var model: SearchModel? = SearchModel(Recipe.book, by: \.name)
    let (store, task) = try #require(model.map { ($0.store, $0.array?.indexer.task) })
    model = nil
    try await #require(task).value
    #expect(try await store.pool.read { $0.state.recordCount } == 0)
  }

  @Test func aModelThatStoresItsArrayHasHitsAndMatches() async throws {
    let model = SearchModel(Book.shelf)
    #expect(model.matches.map(\.id) == [1, 2, 3, 4, 5])
    try await model.type("za")
    #expect(model.hits.isEmpty && model.matches.map(\.id) == [1, 2] && model.phase == .noMatches)
    model.records = [Book(id: 8, title: "Zazie"), Book(id: 8, title: "Zadig")]
    try await model.settle()
    #expect(try model.hits.map { try $0.record().title } == ["Zadig"])
    #expect(model.matches.map(\.title) == ["Zadig", "Zazie"])
  }

  @Test func aWriteToItsIndexLastsUntilTheArrayIsSetAgain() async throws {
    let model = SearchModel(Book.shelf)
    try await model.index.synchronize(with: [Book(id: 4, title: "Eden")])
    try await model.type("solaris")
    #expect(model.hits.isEmpty && model.phase == .noMatches)
    model.records = Book.shelf
    try await model.expectEventually { $0.ids == [4] && $0.matches.map(\.id) == [4] }
  }
}
