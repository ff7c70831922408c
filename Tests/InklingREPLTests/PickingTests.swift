import Inkling
import InklingTerminal
import Testing

@testable import InklingREPL

@MainActor @Suite(.timeLimit(.minutes(10)))
struct PickingTests {
  @Test(arguments: [
    ("sapp\r", ["Sapporo"]), ("brazil" + Press.down + "\r", ["Salvador"]), ("qqq\r", []),
    ("paris\t\u{15}japan\t\t\r", ["Paris", "東京", "Sapporo"]),
    ("japan\t" + Press.up + "\t\t\r", ["Sapporo"]), ("#chi\r\r", ["Santiago"]),
  ])
  func enterChoosesTheMarkedHitsOrTheSelectedOne(input: String, titles: [String]) async throws {
    let screen = try await SearchScreen.towns(purpose: .pickSeveral)
    try await screen.send(input)
    #expect(screen.choice?.hits.map(\.title.text) == titles)
  }

  @Test(arguments: [(SearchOperators.all, 2), (.none, 0)])
  func theScreenReadsOperatorsAsItsQueryDoes(operators: SearchOperators, count: Int) async throws {
    var query = SearchQuery()
    query.operators = operators
    let screen = try await SearchScreen.towns(query: query, purpose: .pickOne)
    try await screen.send("paris OR sapporo")
    #expect(screen.model.hits.count == count)
  }

  @Test func escapeCancelsWhateverHasBeenTyped() async throws {
    let screen = try await SearchScreen.towns(purpose: .pickOne)
    #expect(try await !screen.send("sa" + Press.escape))
    #expect(screen.choice == nil)
  }

  @Test func theSelectionStaysOnItsHitWhileRecordsArrive() async throws {
    let screen = try await SearchScreen.towns(purpose: .pickOne)
    try await screen.send(Press.down)
    try await screen.model.index.upsert(
      SearchDocument(id: "new", fields: ["name": "New", "size": 999]))
    try await screen.until { screen.model.hits.count == 7 }
    #expect(screen.selectedRow?.hasPrefix("▸ São Paulo") == true)
  }

  @Test func linesWithTheTypedWordsAreTakenFirstAndEveryLineOnce() {
    var backlog = Backlog()
    backlog.append(["a", "b", "long/src/Main.c", "src/x", "main/src", "c"].map { Array($0.utf8) })
    #expect(backlog.take(1) == [0])
    backlog.prefer("SRC/main -b")
    #expect(backlog.take(1) == [4])
    backlog.append([Array("src main".utf8)])
    #expect([backlog.take(5), backlog.take(5), backlog.take(5)] == [[6, 2], [1, 3, 5], []])
  }

  @Test(arguments: [
    ("needle", false, 1), ("neeedle", false, 1), ("needle", true, 1), ("qqq", false, 0),
  ])
  func aChoiceReachesALineThatHasNotHadItsTurn(text: String, wasSeen: Bool, count: Int) async throws
  {
    let feed = LineFeed()
    await feed.stop()
    await feed.read(
      AsyncThrowingStream {
        $0.yield(((1...500).map { "hay \($0)" } + ["needle"]).map { Array($0.utf8) })
        $0.finish()
      })
    let choice = Choice(text: text, hits: [], wasSeen: wasSeen)
    let lines = try await feed.lines(for: choice, query: SearchQuery())
    #expect(lines == Array(repeating: Array("needle".utf8), count: count))
    if text == "needle" { #expect(try await feed.index.count() == 1) }
  }
}
