import InklingText
import Testing

@testable import Inkling

/// CI also runs these on the 512 KB of stack that a thread has on Apple's systems.
struct LimitTests {
  private struct Reply: Identifiable, Codable {
    var id: Int = 1
    var text: String = "reply"
    var replies: [Reply] = []
    var depth: Int = 0
  }

  private let index: SearchIndex<SearchDocument> = .inMemory(schema: [.text("title")])

  @Test func aRecordPastTheSizeLimitFailsItsWholeWrite() async throws {
    func document(bytes: Int) -> SearchDocument {
      let data = FieldValue.text(String(repeating: "x", count: bytes))
      return SearchDocument(id: "\(bytes)", fields: ["title": "large", "data": data])
    }
    let small = (0..<300).map(document)
    let large = document(bytes: SearchLimits.recordBytes)
    #expect(try await failure { try await index.upsert(small + [large]) } == .limitExceeded)
    #expect(throws: SearchError.self) { try index.enqueueUpsert(large) }
    #expect(try await index.count() == 0)

    let largest = document(bytes: SearchLimits.recordBytes - 100)
    try await index.upsert(largest)
    #expect(try await index.record(id: largest.id) == largest)
  }

  @Test func whatIsNestedUpToTheLimitIsReadBack() async throws {
    func document(depth: Int) -> SearchDocument {
      let value = (1..<depth).reduce(FieldValue.text("core")) { inner, _ in .list([inner]) }
      return SearchDocument(id: "1", fields: ["title": value, "other": value])
    }
    let (deepest, deeper) = (
      document(depth: SearchLimits.nesting), document(depth: SearchLimits.nesting + 1)
    )
    try await index.upsert(deepest)
    #expect(try await failure { try await index.upsert(deeper) } == .limitExceeded)
    #expect(try await index.record(id: "1") == deepest)
  }

  @Test func aCodableRecordIsHeldToTheSameDepth() async throws {
    func reply(depth: Int) -> Reply {
      (1..<depth).reduce(Reply()) { Reply(replies: [$0], depth: $1) }
    }
    let replies = SearchIndex<Reply>.inMemory(schema: [.text("text", \.text)])
    // Each reply is an object and a list.
    try await replies.upsert(reply(depth: SearchLimits.nesting / 2))
    #expect(try await replies.record(id: 1)?.depth == SearchLimits.nesting / 2 - 1)
    #expect(try await failure { try await replies.upsert(reply(depth: 300)) } == .limitExceeded)
  }

  @Test func aRangeOverManyTextsTakesNoStack() async throws {
    let tags = SearchIndex<SearchDocument>.inMemory(schema: [.text("title"), .facet("tag")])
    let values = FieldValue.list((0..<8_000).map { .text("tag \($0)") })
    try await tags.upsert(SearchDocument(id: "1", fields: ["title": "all", "tag": values]))
    #expect(try await tags.search("") { $0["tag"] > "tag 7998" }.total == 1)
  }

  @Test func aLongRunOfMarksIsComparedInPieces() async throws {
    let text = "e" + String(repeating: "\u{301}\u{316}\u{327}", count: 2_000)
    let runs = text.streamSafe.unicodeScalars.split(separator: String.graphemeJoiner)
    #expect(runs.map(\.count).max() == 31)
    let tags = SearchIndex<SearchDocument>.inMemory(schema: [.text("title").faceted()])
    try await tags.upsert(SearchDocument(id: text, fields: ["title": .text(text)]))
    #expect(try await tags.search("") { $0["title"] == text }.total == 1)
    #expect(try await tags.check() == [])
  }

  @Test(arguments: [
    (String(repeating: "a", count: SearchLimits.queryBytes), "a"),
    ((1...SearchLimits.queryWords).map { "w\($0)" }.joined(separator: " "), " more"),
  ])
  func aQueryIsAnsweredUpToItsLimit(text: String, excess: String) async throws {
    try await index.upsert(SearchDocument(id: "1", fields: ["title": .text(text)]))
    #expect(try await index.search(text).total == 1)
    #expect(try await failure { try await index.search(text + excess) } == .limitExceeded)
  }

  @Test func aSchemaWorksUpToItsLimit() async throws {
    func index(fields: Int) -> SearchIndex<SearchDocument> {
      .inMemory(schema: SearchSchema((1...fields).map { .text("f\($0)") }))
    }
    let widest = index(fields: SearchLimits.textFields)
    try await widest.upsert(
      SearchDocument(id: "1", fields: ["f\(SearchLimits.textFields)": "last"]))
    #expect(try await widest.ids("last") == ["1"])
    #expect(
      try await failure(of: index(fields: SearchLimits.textFields + 1).count) == .invalidSchema)
  }

  @Test func aDeletedRecordsNumberIsUsedAgainAndItsPlaceIsNot() async throws {
    func add(_ id: String) async throws {
      try await index.upsert(SearchDocument(id: id, fields: ["title": "same"]))
    }
    for id in ["a", "b", "c"] { try await add(id) }
    try await index.delete(id: "a")
    try await add("d")
    #expect(try await index.store.pool.read { try $0.everyRecord().numbers } == [0, 1, 2])
    #expect(try await index.search("same").hits.map(\.id) == ["b", "c", "d"])
    try await index.compact()
    #expect(try await index.search("same").hits.map(\.id) == ["b", "c", "d"])
  }
}
