import Foundation
import InklingSQLite
import Testing

@testable import Inkling

/// What has been deleted cannot be read in a closed index, or in a backup.
@Suite(.timeLimit(.minutes(5)))
struct PurgeTests {
  private let folder: TemporaryFolder
  private let index: SearchIndex<Book>

  init() throws {
    folder = try TemporaryFolder()
    var options = SearchIndexOptions()
    (options.tuning.broadCost, options.tuning.landmarkSpacing) = (40, 4)
    index = SearchIndex(at: folder.file(), options: options)
  }

  /// Letters that no other number has, not even at their beginning. FTS5 and the lexicon store only
  /// the end of a word that begins as the one before it does.
  private static func secret(_ number: Int) -> String {
    var generator = SeededGenerator(seed: UInt64(number))
    return String(
      (0..<16).compactMap { _ in "bcdfghjklmnpqrstvwxz".randomElement(using: &generator) })
  }

  private static func traces(of numbers: some Sequence<Int>) -> [String] {
    numbers.map { String(secret($0).suffix(8)) }
  }

  private static func book(_ id: Int, secret number: Int) -> Book {
    let word = secret(number)
    return Book(id: id, title: "Note \(word)", authors: [word], blurb: "It is about \(word).")
  }

  @Test func deletedAndOverwrittenTextLeaves() async throws {
    try await index.upsert((0..<300).map { Self.book($0, secret: $0) })
    let (deleted, overwritten) = (stride(from: 0, to: 300, by: 7), stride(from: 1, to: 300, by: 7))
    await index.close()
    #expect(try folder.readable(among: Self.traces(of: deleted)).count == Array(deleted).count)
    try await index.delete(ids: deleted)
    try await index.upsert(overwritten.map { Self.book($0, secret: 1_000 + $0) })
    let traces = Self.traces(of: Array(deleted) + overwritten)

    let elsewhere = try TemporaryFolder()
    try await index.backUp(to: elsewhere.file())
    #expect(try elsewhere.readable(among: traces) == [])
    #expect(try await SearchIndex<Book>(at: elsewhere.file()).check() == [])
    await index.close()
    #expect(try folder.readable(among: traces) == [])
    #expect(try await index.check() == [])
  }

  @Test func textThatManyRecordsSharedLeavesWithTheLastOfThem() async throws {
    try await index.upsert((0..<300).map { Self.book($0, secret: $0.isMultiple(of: 3) ? 0 : $0) })
    let dictionaries = try await index.store.pool.read { $0.records.dictionaries.contents }
    #expect(dictionaries.contains { $0.contains(Array(Self.secret(0).utf8)) })
    #expect(!dictionaries.contains { $0.contains(Array(Self.secret(1).utf8.suffix(8))) })
    try await index.delete(ids: stride(from: 0, to: 300, by: 3))
    await index.close()
    #expect(try folder.readable(among: Self.traces(of: [0])) == [])
    #expect(try await index.check() == [])
    #expect(try await index.record(id: 1) == Self.book(1, secret: 1))
  }

  @MainActor @Test func forgottenHistoryLeaves() async throws {
    try await index.upsert(Book.shelf)
    let model = SearchModel(index)
    for text in [Self.secret(1), "kept"] {
      model.text = text
      try await model.submitAndSettle()
    }
    model.removeRecentSearch(Self.secret(1))
    try await model.dismissAndClose()
    #expect(try folder.readable(among: Self.traces(of: [1]) + ["kept"]) == ["kept"])

    try await index.recordChoice(id: 1, for: Self.secret(2))
    try await index.removeChoices(id: 1)
    await index.close()
    #expect(try folder.readable(among: Self.traces(of: [2])) == [])
  }

  @Test func whatAnEarlierOpeningLeftIsPurgedToo() async throws {
    let careless = SearchIndex<Book>(
      at: folder.file(), options: SearchIndexOptions(purgesOnClose: false))
    try await careless.upsert((0..<100).map { Self.book($0, secret: $0) })
    try await careless.delete(ids: 0..<3)
    await careless.close()
    #expect(try folder.readable(among: Self.traces(of: 0..<3)).count == 3)
    try await index.open()
    await index.close()
    #expect(try folder.readable(among: Self.traces(of: 0..<3)) == [])
  }

  @Test func itWorksHoweverOftenItHasRun() async throws {
    try await index.upsert((0..<2).map { Self.book($0, secret: $0) })
    // Each full merge adds levels to FTS5's structure, of which older versions allow only so many.
    let segments = SegmentMerger(connection: try folder.connect())
    try segments.connection.write {
      for _ in 0..<600 where try segments.canMergeFully() { try segments.mergeAll() }
    }
    try await index.delete(id: 0)
    await index.close()
    #expect(try folder.readable(among: Self.traces(of: [0])) == [])
    #expect(try segments.canMergeFully())
    #expect(try await index.check() == [])
  }

  @Test func aBackupKeepsThePermissionsOfItsIndex() async throws {
    try await index.upsert(Book.shelf)
    let files = FileManager.default
    try files.setAttributes([.posixPermissions: 0o640], ofItemAtPath: folder.file().path)
    for includesHistory in [true, false] {
      let url = folder.file("backup-\(includesHistory)")
      try await index.backUp(to: url, includingHistory: includesHistory)
      #expect(try files.attributesOfItem(atPath: url.path)[.posixPermissions] as? Int == 0o640)
    }
  }

  @Test func aPausedExportHoldsUpNothing() async throws {
    try await index.upsert(Book.shelf)
    let (gate, seen) = (Gate(), Locked<[Book]>([]))
    let export = Task {
      try await index.forEachRecord { book in
        gate.pass()
        seen.withLock { $0.append(book) }
      }
    }
    await gate.waitForArrival()
    // This needs the whole log, which a reader of the old state would keep.
    try await index.erase()
    gate.open()
    try await export.value
    #expect(seen.withLock { $0 } == Book.shelf)
  }
}

extension SearchModel where Record: Searchable {
  fileprivate func dismissAndClose() async throws {
    dismiss()
    try await settle()
    await index.close()
  }
}
