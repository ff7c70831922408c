import Foundation
import InklingSQLite
import InklingTestProcess
import InklingText
import Testing

@testable import Inkling

@Suite(.timeLimit(.minutes(5)))
struct MaintenanceTests {
  private let folder: TemporaryFolder
  private let index: SearchIndex<Book>

  init() async throws {
    folder = try TemporaryFolder()
    index = try await folder.shelf(options: SearchIndexOptions(lockTimeout: .milliseconds(50)))
  }

  @Test func compactionLeavesNoTraceOfADeletedRecord() async throws {
    func traces() throws -> [String] {
      // Prefixes are shared between stored words, so the end of the word is what to look for.
      try folder.contents().filter { $1.range(of: Data("zzyxq".utf8)) != nil }.map(\.key)
    }
    func words() async throws -> Int {
      try await index.store.pool.read {
        try $0.lexicon.entries(startingWith: Key("qua".utf8)).count
      }
    }
    try await index.upsert(Book(id: 9, title: "Quazzyxq", authors: ["Quazzyxq"], blurb: "quazzyxq"))
    await index.close()
    #expect(try await words() == 1)
    try await index.upsert(Book(id: 9, title: "Quazzyxq, revised"))
    try await index.delete(id: 9)
    #expect(try await words() == 0)
    #expect(try await index.search("quazzyxp").correction == nil)
    #expect(try traces() != [])
    try await index.compact()
    #expect(try traces() == [])
    #expect(try await index.ids() == [1, 2, 3, 4, 5])
  }

  @Test func compactionShrinksTheFileAndKeepsMarkersAndRecentSearches() async throws {
    try await index.upsert((10..<400).map { Book(id: $0, title: "Volume \($0)") })
    try await index.synchronize(with: Book.shelf)
    try await index.transaction { $0.setMarker(Data([7]), named: "history") }
    try RecentTable(connection: folder.connect()).replace(with: ["wizard", "ocean"])
    let before = try await index.info().byteCount
    try await index.compact()
    let after = try await index.info().byteCount
    #expect(after < before)
    #expect(try RecentTable(connection: folder.connect()).all() == ["wizard", "ocean"])
    #expect(try await index.marker(named: "history") == Data([7]))
    #expect(try folder.contents()["index"]?.count == after)
  }

  @Test func compactionSaysIfAReaderKeepsTheOldPagesAlive() async throws {
    let reader = try folder.connect()
    try reader.execute("BEGIN; SELECT count(*) FROM records")
    #expect(try await failure { try await index.compact() } == .busy)
    reader.rollBack()
    try await index.compact()
    #expect(try await index.check() == [])
  }

  @Test(arguments: [(24, 1), (1, 70)])
  func theLogStaysSmall(writes: Int, megabytesEach: Int) async throws {
    let notes = SearchIndex<SearchDocument>(at: folder.file("notes"), schema: [.text("title")])
    let fields: [String: FieldValue] = [
      "title": "note", "data": .text(String(repeating: "x", count: 1 << 20)),
    ]
    for write in 0..<writes {
      try await notes.upsert(
        (0..<megabytesEach).map { SearchDocument(id: "\(write).\($0)", fields: fields) })
    }
    let log = try FileManager.default.attributesOfItem(atPath: folder.file("notes-wal").path)
    #expect(try #require(log[.size] as? Int) < 12 << 20)
    // The larger index does not fit in memory, so its copy is made in a temporary file.
    try await notes.compact()
    #expect(try await notes.ids("note").count == writes * megabytesEach)
  }

  @Test func aBackupIsOneFileWithTheLastCommit() async throws {
    let gate = Gate()
    let write = Task { try await index.synchronize(with: [Book.shelf[0]]) { _ in gate.pass() } }
    await gate.waitForArrival()
    let elsewhere = try TemporaryFolder()
    try await index.backUp(to: elsewhere.file())
    gate.open()
    _ = try await write.value
    #expect(try Array(elsewhere.contents().keys) == ["index"])
    #expect(try await failure { try await index.backUp(to: elsewhere.file()) } == .storage)

    let copy = SearchIndex<Book>(at: elsewhere.file())
    #expect(try await copy.ids() == [1, 2, 3, 4, 5])
    try await copy.delete(id: 1)
    #expect(try await copy.ids("wizard") == [2])
    #expect(try await copy.check() == [])
  }

  @Test func anIndexInMemoryCanBeCompactedRepairedAndSaved() async throws {
    let memory = try await SearchIndex.shelf()
    try await memory.delete(id: 1)
    try await memory.compact()
    #expect(try await memory.repair() == [])
    await memory.close()
    try await memory.backUp(to: folder.file("saved/index"))
    #expect(try await SearchIndex<Book>(at: folder.file("saved/index")).ids("wizard") == [2])
  }

  @Test func aSessionNoticesARestoredBackupWithAsManyCommits() async throws {
    let backup = SearchIndex<Book>(at: folder.file("backup"))
    try await backup.upsert(Book(id: 7, title: "The Wizard of Oz"))
    let session = index.session()
    var outcomes = session.outcomes.makeAsyncIterator()
    session.update("wizard")
    #expect(try await outcomes.next()?.result.get().hits.map(\.id) == [1, 2])
    await index.close()
    try FileManager.default.removeItem(at: folder.file())
    try await backup.backUp(to: folder.file())
    session.update("wizard")
    #expect(try await outcomes.next()?.result.get().hits.map(\.id) == [7])
  }
}
