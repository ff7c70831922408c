import Foundation
import Inkling
import Testing

@testable import InklingCLI

struct IndexCommandTests {
  @Test func guessesArePrintedOnceAndThenComeFromTheIndex() async throws {
    let workspace = try Workspace()
    let first = await workspace.run("index @db -", input: Workspace.books)
    #expect(
      first.errors.contains(
        "Guessed: --id isbn --text title,blurb,genre,year --facet genre,year --boost votes\n"))
    #expect(first.output.isEmpty)

    // By itself, this file's id would be the field `id`.
    let second = await workspace.run("index @db -", input: "ID;ISBN;Title\n7;d;Pepper\n8;e;Mace\n")
    #expect(!second.errors.contains("Guessed"))
    #expect(second.errors.contains("1 record added, 1 record replaced"))
    #expect(try await workspace.ids("pepper") == "d")
    let info = try await workspace.run("info @db --json").object()
    #expect(
      [info["records"], info["id"], info["text"]] == [
        5, "isbn", ["title", "blurb", "genre", "year"],
      ])
  }

  @Test func spellingsStayWithTheIndexUntilTheyAreChanged() async throws {
    let workspace = try Workspace()
    _ = await workspace.run("index @db - --latin title", input: "id,title\na,北京\n")
    _ = await workspace.run("index @db - --initials title", input: "id,title\nb,Москва\n")
    #expect(try await [workspace.ids("moskva"), workspace.ids("bj")] == ["b", "a"])
    let info = try await workspace.run("info @db --json").object()
    #expect([info["latin"], info["initials"]] == [["title"], ["title"]])

    _ = await workspace.run("index @db - --latin=", input: "")
    #expect(try await [workspace.ids("moskva"), workspace.ids("bj")] == ["", "a"])
  }

  static let refusals: [(flags: String, input: String, message: String)] = [
    ("", "{\"isbn\":\"x\",\"title\":\"Tea\"}\n{\"isbn\":", "input, line 2: invalid JSON"),
    (
      "--text blurb --locale tr",
      (1...1_500).map { "{\"isbn\":\($0),\"blurb\":\"Tea\"}\n" }.joined() + "{\"blurb\":\"Jam\"}",
      "line 1501: the record has no id"
    ),
    ("--text titel", Workspace.books, "Did you mean 'title'?"),
    ("--latin titel", Workspace.books, "not a text field. Did you mean 'title'?"),
    ("--facet gnere", Workspace.books, "Did you mean 'genre'?"),
    ("--id isnb", Workspace.books, "Did you mean 'isbn'?"),
    ("--text summary", Workspace.books, "No record has a field 'summary'"),
    ("--text title,\((1...100).map { "f\($0)" }.joined(separator: ","))", Workspace.books, "100"),
    ("@missing.csv", Workspace.books, "missing.csv: cannot be read"),
  ]

  @Test(arguments: refusals.indices, [false, true])
  func aRefusedImportChangesNothing(number: Int, exists: Bool) async throws {
    let (flags, input, message) = Self.refusals[number]
    let workspace = try await exists ? Workspace.withBooks() : Workspace()
    let before = try workspace.contents()
    let run = await workspace.run("index @db - \(flags)", input: input)
    #expect(run.status == 1)
    #expect(run.errors.contains(message))
    #expect(try workspace.contents() == before)
  }

  @Test(
    arguments: [
      ("id;title;v\n1;Tea;1.234\n", "--decimal comma", 1_234),
      ("id,title,v\n1,Tea,01/02/2024\n", "--dates day-first", "2024-02-01"),
      ("title;v,w\nTea;x,y\n", "--delimiter ; --columns title,v --header-line 1", "x,y"),
      (#"{"name":"All","items":[{"title":"Tea","v":5}],"next":{}}"#, "--records items", 5),
      ("1,Tea,5\n", "--columns id,title,v", 5),
      (#"{"id":1,"title":"Tea","v":"01/02/2024"}"#, "--dates month-first", "2024-01-02"),
    ] as [(String, String, FieldValue)])
  func theFlagThatAnErrorNamesSettlesIt(input: String, flags: String, value: FieldValue)
    async throws
  {
    let workspace = try Workspace()
    let line = "index @db - \(flags.contains("month") ? "--boost v" : "")"
    let refusal = await workspace.run(line, input: input)
    #expect(refusal.errors.contains(flags.prefix { $0 != " " }))
    await workspace.run("\(line) \(flags)", input: input)
    #expect(try await workspace.run("export @db").object()["v"] == value)
  }

  @Test(arguments: [
    ("id,title\n1,Tea\n1,Jam\n", "--id id", "1 duplicate id; the last record with each id is kept"),
    ("Name\nTea\n", "", "input:1 was taken as the header"),
    ("Crane, Edith\nVelt, Omar\n", "", "input:1 was taken as the header"),
    (#"["Tea"]"#, "", "Guessed: --text title"),
    ("title\nTea\n", "", "ids are made from the content"),
    ("id,title\n1,Tea\n", "--facet colour", "No record has the field 'colour' yet"),
    (#"{"id":1,"title":"Tea","price":"8.99"}"#, "", "'price' holds text"),
    (#"{"id":1,"title":"Tea","day":"1/2/2024"}"#, "", "'day' holds text"),
  ])
  func whatMightSurpriseIsNoted(input: String, flags: String, note: String) async throws {
    let workspace = try Workspace()
    let run = await workspace.run("index @db - \(flags)", input: input)
    #expect(run.errors.contains(note))
    #expect(try await workspace.run("export @db").objects().count == 1)
  }

  @Test(arguments: [3, 1_500])
  func aGuessedIDThatRepeatsAnywhereReplacesNothing(count: Int) async throws {
    let workspace = try Workspace()
    let table = "sku,title\n" + (1..<count).map { "s\($0),Tea\n" }.joined() + "s1,Jam\n"
    for _ in 1...2 { await workspace.run("index @new -", input: table) }
    #expect(try await workspace.run("export @new").objects().count == count)

    // An index that has its ids from the field would get its records a second time.
    await workspace.run("index @old -", input: "sku,title\ns2,Oil\n")
    #expect(await workspace.run("index @old -", input: table).errors.contains("pass --id ''"))
    #expect(try await workspace.run("export @old").objects().count == 1)
    await workspace.run("index @old - --id=", input: table)
    #expect(try await workspace.run("export @old").objects().count == count + 1)
  }

  @Test func idsThatTheUserTurnsDownAreNotSaidToRepeat() async throws {
    let run = try await Workspace().run("index @db - --id=", input: "id,title\na,Tea\nb,Jam\n")
    #expect(run.status == 0 && !run.errors.contains("repeats"))
  }

  @Test func aPipeCannotBeReadAgainSoALateRepeatIsAnError() async throws {
    let (workspace, pipe) = (try Workspace(), Pipe())
    let table = "id,title\n" + (1...1_100).map { "\($0),Tea\n" }.joined() + "1,Jam\n"
    try pipe.fileHandleForWriting.write(contentsOf: Data(table.utf8))
    try pipe.fileHandleForWriting.close()
    let run = await workspace.run("index @db /dev/fd/\(pipe.fileHandleForReading.fileDescriptor)")
    try pipe.fileHandleForReading.close()
    #expect(run.errors.contains(/line 1102: .* pass --id ''/))
    #expect(try workspace.contents().isEmpty)
    #expect(
      await workspace.run("index @db - --id ''", input: table).errors.contains("1,101 records"))
  }

  @Test func aNameWithACommaIsPrintedAsItMustBeTyped() async throws {
    let workspace = try Workspace()
    let table = "id\tlast,first\n1\tLe Guin, Ursula\n"
    #expect(await workspace.run("index @a -", input: table).errors.contains(#"'last\,first'"#))
    await workspace.run(#"index @db - --text last\,first"#, input: table)
    #expect(try await workspace.ids("ursula") == "1")
  }

  @Test func newRolesApplyToTheRecordsAlreadyThere() async throws {
    let workspace = try await Workspace.withBooks()
    #expect(try await workspace.ids("900") == "")
    await workspace.run("index @db - --text title,votes --boost '' --locale sv")
    #expect(try await workspace.ids("900") == "a")
    let info = try await workspace.run("info @db --json").object()
    #expect([info["boost"], info["locale"], info["facets"]] == [.null, "sv", ["genre", "year"]])
  }

  @Test func newRolesAndRecordsAppearTogetherToAnAppThatHasTheIndexOpen() async throws {
    let workspace = try await Workspace.withBooks()
    let app = SearchIndex<SearchDocument>(at: URL(fileURLWithPath: workspace.path("db")))
    try await app.recordChoice(id: "d", for: "salt")
    #expect(try await app.search(SearchQuery("900")).total == 0)
    let before = try workspace.contents().keys.sorted()
    let run = await workspace.run("index @db - --text title,votes", input: "isbn,title\ne,Salt\n")
    #expect(run.errors.contains("1 record added"))
    #expect(try await app.search(SearchQuery("900")).hits.map(\.id) == ["a"])
    #expect(try await app.search(SearchQuery("salt")).hits.map(\.id) == ["d", "e"])
    try await app.delete(id: "a")
    #expect(try await app.check() == [])
    #expect(try workspace.contents().keys.sorted() == before)
    await app.close()
  }

  @Test func aFileThatIsNotAnIndexIsLeftAlone() async throws {
    let workspace = try Workspace()
    try workspace.write(Workspace.books, to: "books.csv")
    let before = try workspace.contents()
    let run = await workspace.run("index @books.csv @books.csv")
    #expect(run.status == 1)
    #expect(try workspace.contents() == before)
  }

  @Test func anEmptyFileAndTheLeftoversOfAKilledRunAreReplaced() async throws {
    let workspace = try Workspace()
    try FileManager.default.createDirectory(
      atPath: workspace.path("db.inkling-partial"), withIntermediateDirectories: false)
    for name in ["db.inkling-partial/index", "db-wal"] { try workspace.write("junk", to: name) }
    try workspace.write("", to: "db")
    await workspace.run("index @db -", input: Workspace.books)
    #expect(try Array(workspace.contents().keys) == ["db"])
    #expect(try await workspace.ids("''") == "acdb")
  }

  @Test func progressIsDrawnOnlyOnATerminalAndThenErased() async throws {
    let workspace = try Workspace()
    let rows = "id,title\n" + (1...3_000).map { "\($0),Tea\n" }.joined()
    #expect(await !workspace.run("index @a -", input: rows).errors.contains("\r"))
    let run = await workspace.run("index @b -", input: rows) {
      ($0.errors.styling, $0.errors.columns) = (.monochrome, 80)
    }
    #expect(run.errors.contains("░"))
    #expect(run.errors.contains("\r\u{1B}[K\(workspace.path("b")): 3,000 records added"))
  }
}
