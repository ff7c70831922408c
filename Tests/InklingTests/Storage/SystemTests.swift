import Foundation
import InklingTestProcess
import Testing

@testable import Inkling
@testable import InklingSQLite

/// What the system around an index does to it, and what the errors say then.
@Suite(.timeLimit(.minutes(5)))
struct SystemTests {
  @Test(arguments: [("Reader.app", "Info.plist"), ("Reader.app", "Contents/Info.plist")])
  func nothingIsWrittenInsideABundle(name: String, manifest: String) async throws {
    let (source, folder) = (try await TemporaryFolder.withLedger(), try TemporaryFolder())
    let url = folder.file("\(name)/Contents/Resources/index")
    try await SearchIndex<Entry>(at: source.file()).backUp(to: url)
    try Data().write(to: folder.file("\(name)/\(manifest)"))
    let listing = { try FileManager.default.subpathsOfDirectory(atPath: folder.url.path).sorted() }
    let (names, bytes) = (try listing(), try Data(contentsOf: url))

    let index = SearchIndex<Entry>(at: url)
    #expect(try await index.verifiedRound() == 1)
    #expect(try await failure { try await index.commit(round: 2) } == .readOnly)
    #expect(try await failure { try await index.erase() } == .readOnly)
    let beside = folder.file("\(name)/other")
    #expect(try await failure { try await index.backUp(to: beside) } == .readOnly)
    #expect(try await failure(of: SearchIndex<Entry>(at: beside).count) == .readOnly)
    #expect(try listing() == names && Data(contentsOf: url) == bytes)
  }

  @Test func aFolderThatIsOnlyNamedLikeABundleIsWrittenTo() async throws {
    let folder = try TemporaryFolder()
    let index = SearchIndex<Entry>(at: folder.file("com.example.app/index"))
    try await index.commit(round: 1)
    #expect(try await index.verifiedRound() == 1)
  }

  @Test(arguments: [true, false])
  func aBackupIsSyncedBeforeItGetsItsName(succeeds: Bool) async throws {
    let (source, folder) = (try await TemporaryFolder.withLedger(), try TemporaryFolder())
    var wasNamed: [Bool] = []
    let backup = Backup(path: folder.file().path, options: SearchIndexOptions()) { _, _ in
      wasNamed.append(try folder.contents()["index"] != nil)
      guard succeeds else { throw POSIXError(.EIO) }
    }
    let context = IndexContext(path: source.file().path, options: SearchIndexOptions())
    let database = try Database(context, path: context.name, access: .readWrite)
    #expect(
      try await failure { try backup.write(from: database) } == (succeeds ? nil : .storage))
    #expect(wasNamed == (succeeds ? [false, true] : [false]))
    #expect(try Array(folder.contents().keys) == (succeeds ? ["index"] : []))
  }

  @Test(arguments: [true, false])
  func theOptionsForApplesSystemsReachSQLite(isOn: Bool) async throws {
    var options = SearchIndexOptions()
    (options.syncsFully, options.fileProtection) = (isOn, isOn ? .complete : .inherited)
    let folder = try TemporaryFolder()
    let store = try await folder.shelf(options: options).store
    let fullSync = try await store.writes.withWriter {
      try $0.connection.integer("PRAGMA fullfsync")
    }
    let mapped = try await store.pool.read { try $0.connection.integer("PRAGMA mmap_size") }
    #expect((fullSync == 1, mapped == 0) == (isOn, isOn))
  }

  @Test(arguments: [
    ("SELECT * FROM absent", SearchError.Code.damaged), ("SELECT absent FROM records", .damaged),
    ("SELECT absent()", .storage), ("SELECT abs(-9223372036854775807 - 1)", .storage),
    ("COMMIT", .storage),
  ])
  func onlyAStatementThatDoesNotFitTheFileMeansDamage(sql: String, code: SearchError.Code)
    async throws
  {
    let store = try await SearchIndex.shelf().store
    #expect(
      try await failure { try await store.writes.withWriter { try $0.connection.run(sql) } } == code
    )
  }

  @Test func aLockedDeviceIsNamed() {
    let authorisationDenied: Int32 = 23
    #expect(
      SearchError(SQLiteError(code: authorisationDenied), path: "index").code == .deviceLocked)
  }

  @Test func aFullTemporaryFolderIsNotBlamedOnTheIndex() async throws {
    let folder = try await TemporaryFolder.withLedger(count: 1_500)
    let process = try SecondProcess(folder.file())
    try await process.run(.open, .fillDisk(afterWrites: 0))
    for (work, culprit) in [
      (Instruction.compact, "temporary"), (.commit(round: 2), folder.url.path),
    ] {
      #expect(try await process.ask(work) == "diskFull")
      #expect(try await process.ask(.explain)?.contains(culprit) == true)
    }
  }
}
