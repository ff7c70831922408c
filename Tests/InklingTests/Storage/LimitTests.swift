import Inkling
import InklingSQLite
import InklingTestProcess
import Testing

struct LimitTests {
  private let index: SearchIndex<Document> = .inMemory(schema: [.text("title")])

  @Test func aRecordPastTheSizeLimitFailsItsWholeWrite() async throws {
    func document(bytes: Int) -> Document {
      let data = FieldValue.text(String(repeating: "x", count: bytes))
      return Document(id: "\(bytes)", fields: ["title": "large", "data": data])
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
    func document(depth: Int) -> Document {
      let value = (1..<depth).reduce(FieldValue.text("core")) { inner, _ in .list([inner]) }
      return Document(id: "1", fields: ["title": value, "other": value])
    }
    let (deepest, deeper) = (
      document(depth: SearchLimits.nesting), document(depth: SearchLimits.nesting + 1)
    )
    try await index.upsert(deepest)
    #expect(try await failure { try await index.upsert(deeper) } == .limitExceeded)
    #expect(try await index.record(id: "1") == deepest)
  }

  @Test(arguments: [
    (String(repeating: "a", count: SearchLimits.queryBytes), "a"),
    ((1...SearchLimits.queryWords).map { "w\($0)" }.joined(separator: " "), " more"),
  ])
  func aQueryIsAnsweredUpToItsLimit(text: String, excess: String) async throws {
    try await index.upsert(Document(id: "1", fields: ["title": .text(text)]))
    #expect(try await index.search(text).total == 1)
    #expect(try await failure { try await index.search(text + excess) } == .limitExceeded)
  }

  @Test func aSchemaWorksUpToItsLimit() async throws {
    func index(fields: Int) -> SearchIndex<Document> {
      .inMemory(schema: SearchSchema((1...fields).map { .text("f\($0)") }))
    }
    let widest = index(fields: SearchLimits.textFields)
    try await widest.upsert(Document(id: "1", fields: ["f\(SearchLimits.textFields)": "last"]))
    #expect(try await widest.ids("last") == ["1"])
    #expect(
      try await failure(of: index(fields: SearchLimits.textFields + 1).count) == .invalidSchema)
  }

  @Test func serialNumbersAreUsedAgainOnceTheyRunOut() async throws {
    let folder = try await TemporaryFolder.withLedger()
    try folder.connect().execute(
      """
      INSERT INTO records(serial, id, rank, fields)
      SELECT \(SearchLimits.records), 'last', rank, fields FROM records LIMIT 1
      """)
    let ledger = SearchIndex<Entry>(at: folder.file())
    try await ledger.commit(round: 2)
    try folder.connect().execute("DELETE FROM records WHERE id = 'last'")
    #expect(try await ledger.verifiedRound() == 2)
  }
}
