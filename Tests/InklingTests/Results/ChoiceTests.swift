import Foundation
import Testing

@testable import Inkling

@Suite(.timeLimit(.minutes(5)))
struct ChoiceTests {
  private let folder: TemporaryFolder
  private let index: SearchIndex<Book>

  init() async throws {
    folder = try TemporaryFolder()
    index = SearchIndex<Book>(at: folder.file())
    try await index.upsert([
      Book(id: 1, title: "Calendar", loans: 90), Book(id: 2, title: "Calculator", loans: 50),
      Book(id: 3, title: "Calibre", loans: 10), Book(id: 4, title: "Local news"),
      Book(id: 5, title: "Colander", blurb: "kitchen"), Book(id: 6, title: "Calender press"),
    ])
  }

  private func ids(_ text: String, order: SearchOrder = .typing) async throws -> [Int] {
    try await index.search(text, order: order).hits.map(\.id)
  }

  @Test(arguments: [SearchOrder.typing, .relevance])
  func aChoiceComesFirstForItsTextAndItsBeginnings(order: SearchOrder) async throws {
    #expect(try await index.recordChoice(id: 3, for: "CALÍ "))
    for text in ["c", "ca", "Cal", "cali"] { #expect(try await ids(text, order: order).first == 3) }
    try await index.recordChoice(id: 4, for: "cal")
    #expect(try await ids("cal", order: order).prefix(2) == [4, 3])
  }

  @Test func frequentAndRecentChoicesCountMost() async throws {
    for id in [3, 3, 2] { try await index.recordChoice(id: id, for: "cal") }
    #expect(try await ids("cal").prefix(3) == [3, 2, 1])
    try await index.recordChoice(id: 2, for: "cal")
    #expect(try await ids("cal").prefix(3) == [2, 3, 1])
  }

  @Test func aChoiceForAnotherTextOnlyOutweighsTheBoost() async throws {
    for id in [3, 4] { try await index.recordChoice(id: id, for: "something else") }
    #expect(try await ids("cal") == [3, 1, 2, 6, 4])
    #expect(try await ids("").first == 1)
    #expect(try await ids("cal", order: .descending("boost")).first == 1)
  }

  @Test func aChoiceMakesNoMatchAndStaysBehindExactOnes() async throws {
    try await index.upsert(
      ["Steven Hall", "Stephen Hall", "Stephen Hallam"].enumerated().map {
        Book(id: 7 + $0, title: $1)
      })
    #expect(try await ids("steven ") == [7, 8, 9])
    for id in [9, 4] { try await index.recordChoice(id: id, for: "steven") }
    #expect(try await ids("steven ") == [7, 9, 8])
  }

  @Test func choicesCanBeRemovedAndGoWithTheirRecord() async throws {
    for id in [6, 2, 3] { try await index.recordChoice(id: id, for: "cal") }
    try await index.removeChoices(id: 2)
    #expect(try await ids("cal").prefix(3) == [3, 6, 1])
    try await index.delete(id: 3)
    try await index.upsert(Book(id: 7, title: "Calico"))
    #expect(try await ids("cal").prefix(2) == [6, 1])
    try await index.removeAllChoices()
    #expect(try await ids("cal").first == 1)
    #expect(try await !index.recordChoice(id: 3, for: "cal"))
    #expect(try await index.check() == [])
  }

  @Test func choicesOutlastEditsRebuildsAndBackups() async throws {
    try await index.recordChoice(id: 3, for: "cal")
    try await index.upsert(Book(id: 3, title: "Calibre, revised"))
    try await index.delete(id: 2)
    try await index.compact()
    try await index.repair()
    try await index.backUp(to: folder.file("copy"))
    let copy = SearchIndex<Book>(at: folder.file("copy"), schema: [.text("title", \.title)])
    #expect(try await copy.search("cal").hits.map(\.id) == [3, 1, 6, 4])
  }

  @Test func aChoiceIndexesNothingYetReachesSessions() async throws {
    let session = index.session()
    var outcomes = session.outcomes.makeAsyncIterator()
    session.update("cal")
    #expect(try await outcomes.next()?.result.get().hits.first?.id == 1)
    let generation = try await index.store.pool.read { $0.generation }
    try await index.recordChoice(id: 3, for: "cal")
    #expect(try await outcomes.next()?.result.get().hits.first?.id == 3)
    #expect(try await index.store.pool.read { $0.generation } == generation)
  }

  @Test func theWeakestChoicesAreForgotten() async throws {
    let many = (0..<SearchLimits.choices).map { Change.addChoice(id: "2", text: "w\($0)") }
    _ = try await index.store.writes.write([.addChoice(id: "3", text: "cal")] + many)
    #expect(try await index.store.pool.read { try $0.choices.all().count } == SearchLimits.choices)
    #expect(try await ids("cal").prefix(2) == [2, 1])
  }

  @Test func aChoiceOfNoRecordIsFoundAndRepaired() async throws {
    try ChoiceTable(connection: folder.connect()).set(Choice(of: 77, for: [0x61], at: 1))
    #expect(try await index.check() == ["The table of choices does not agree with the records."])
    try await index.repair()
    #expect(try await index.check() == [])
  }

  @Test func tooLongATextIsRefused() async throws {
    let text = String(repeating: "a", count: SearchLimits.queryBytes + 1)
    #expect(try await failure { try await index.recordChoice(id: 1, for: text) } == .limitExceeded)
  }
}
