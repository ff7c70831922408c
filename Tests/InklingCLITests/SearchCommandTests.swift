import Inkling
import Testing

@testable import InklingCLI

struct SearchCommandTests {
  @Test(arguments: [
    ("wiz", "ab"), ("wizard earth", "a"), ("wizard -earthsea", "b"), ("wizzard", "ab"),
    ("wizzard --no-typos", ""), ("-- --salt --help", ""), ("''", "acdb"),
    ("'' --limit=2 --offset 1", "cd"), ("'' --limit 0", ""),
    ("'' --limit \(Int.max) --offset \(Int.max)", ""),
    ("'' --filter genre=fantasy", "ac"), ("'' --filter Genre==fantasy", "ac"),
    ("'' --filter genre=history --filter genre=cooking", "db"),
    ("'' --filter genre!=history --filter genre!=cooking", "ac"),
    ("'' --filter genre=fantasy --filter year=2002", "c"),
    ("'' --filter year>1968 --filter year<2019", "cd"),
    ("'' --filter year>=2019", "b"), ("'' --filter year<=1968", "a"),
    ("'' --filter genre=a<b", ""), ("'' --order votes", "bdca"), ("wizard --order -year", "ba"),
    ("rock history puddings --order relevance", "db"),
    ("'' --order -year,title", "bcda"), ("'' --order -year,-title", "bdca"),
    ("'' --order genre,-year", "bcad"), ("'' --promote genre=history", "dacb"),
    ("'' --group Genre", "adb"), ("'' --group year --per-group 2 --order -title", "dcba"),
    ("wizard boy --partial when-empty", "a"), ("wizard boy --partial after", "ab"),
    ("wizard zzzz --partial when-empty", "ab"), ("wizard zzzz --partial never", ""),
    ("year:>1990 genre:fant", "c"), ("watch OR puddings", "cb"),
    ("watch OR puddings --no-operators", ""),
  ])
  func flagsShapeTheSearch(arguments: String, ids: String) async throws {
    #expect(try await Workspace.withBooks().ids(arguments) == ids)
  }

  @Test func jsonHasRecordsByteOffsetsAndCounts() async throws {
    let run = try await Workspace.withBooks().run(
      "search @db brulee pud --json --counts genre,year")
    let answer = try run.object()
    let hit = try #require(answer["hits"].elements.first)
    #expect(hit["id"] == "b")
    #expect(hit["record"]["year"] == 2019)
    #expect(hit["highlights"] == .object(["title": [[7, 15]], "blurb": [[0, 3]]]))
    #expect([answer["total"], answer["exact"]] == [1, true])
    #expect(
      answer["counts"] == .object(["genre": .object(["cooking": 1]), "year": .object(["2019": 1])]))
    #expect(Double(answer["milliseconds"].description) != nil)
  }

  @Test func datesAreOrderedFilteredAndSpread() async throws {
    let workspace = try Workspace()
    await workspace.run(
      "index @db - --text subject,body --facet sent,size",
      input: """
        id,subject,body,sent,size
        a,Leak,x,2020-01-01,10
        b,Notes,a leak,2024-03-10,20
        c,Leak,x,2024-02-10,90
        """)
    let now = "--now 2024-03-15T12:00Z"
    #expect(try await workspace.ids("leak --recent sent \(now)") == "cba")
    #expect(try await workspace.ids("leak --recent sent --half-life 1 \(now)") == "bca")
    #expect(try await workspace.ids("leak sent:7d \(now)") == "b")

    let line = "search @db leak --histogram size --bins 2 --counts size --top 1"
    let answer = try await workspace.run(line + " --json").object()
    #expect(answer["histograms"]["size"]["bins"].elements.map(\.["count"]) == [2, 1])
    #expect(answer["counts"] == .object(["size": .object(["10": 1])]))
    #expect(await workspace.run(line).output.contains("  2  10 to 50\n  1  50 to 90\n"))
    for flags in [
      "--top 1", "--within 5", "--near 1,2", "--near 91,0", "--recent sent --half-life 0",
    ] {
      #expect(await workspace.run("search @db leak \(flags)").status == 2, "\(flags)")
    }
  }

  @Test func hitsSayWhatTheyLackWhichGroupTheyAreInAndWhy() async throws {
    let workspace = try await Workspace.withBooks()
    let line = "search @db fantasy watch --partial after --group genre --per-group 2 --explain"
    let hits = try await workspace.run(line + " --json").object()["hits"].elements
    #expect(hits.map(\.["missing"]) == [[], ["watch"]])
    #expect(hits.allSatisfy { $0["group"] == .object(["value": "fantasy", "count": 2]) })
    let explanation = try #require(hits.first?["explanation"])
    #expect(explanation["words"].elements.map(\.["field"]) == ["genre", "title"])
    #expect(explanation["steps"].elements.contains { $0["bucket"].description.contains("500") })

    let text = await workspace.run(line).output
    #expect(text.hasPrefix("genre: fantasy  2 matches\n1. Night Watch"))
    #expect(text.contains("\n   Missing: watch\n") && text.contains("“Watch” in title"))
  }

  @Test(arguments: [("mage", "ab"), ("sodium chloride", "d"), ("rock", "d"), ("watch", "c")])
  func synonymsComeFromAFile(text: String, ids: String) async throws {
    let workspace = try await Workspace.withBooks()
    try workspace.write("wizard, mage\nsodium chloride => salt\npudding => watch\n", to: "list")
    #expect(try await workspace.ids("--synonyms @list \(text)") == ids)
    let piped = await workspace.run("repl @db --json --synonyms @list", input: text)
    #expect(try piped.object().ids == ids)
  }

  @Test(arguments: ["--filter gnere=x", "--counts gnere", "--order year,-gnere", "--group gnere"])
  func aMistypedFieldGetsAHint(flag: String) async throws {
    let run = try await Workspace.withBooks().run("search @db salt \(flag)")
    #expect(run.status == 1)
    #expect(run.errors.contains(/Did you mean .genre.\?/))
  }

  @Test(arguments: [
    ("day>31/12/2001", "2"), ("day=1.5.1999", "1"), ("day<=2001-12-31", "1"), ("price<$9", "1"),
    ("price>8,99", "2"), ("price>1.234", "12"), ("sold=TRUE", "1"), ("sold!=True", "2"),
    ("zip=01234", "1"), ("zip=1234", "2"),
  ])
  func aFilterTakesValuesAsTheFileSpelledThem(test: String, ids: String) async throws {
    let workspace = try Workspace()
    let table = """
      id,title,day,price,sold,zip
      1,Tea,01.05.1999,$8.99,TRUE,01234
      2,Jam,31.01.2002,$12,FALSE,1234
      """
    await workspace.run("index @db - --facet day,price,sold,zip", input: table)
    #expect(try await workspace.ids("'' --order price --filter \(test)") == ids)
  }

  private static let kinds: String = """
    {"id":1,"title":"Tea","n":5,"day":"2001-05-01","at":1000000000,"cost":"8.5","ok":true,
     "y":"999","due":"01/02/2024","seen":"2 Jan 2024"}
    {"id":2,"title":"Jam","n":7,"day":"2024-01-31","at":1700000000,"cost":"8.25","ok":false,
     "y":"2001","due":"31/01/2020","seen":"3 May 2020"}
    """

  @Test(
    arguments: [
      ("at>=2023-01-01", "2"), ("at<1500000000", "1"), ("day>=2024", "2"), ("day<2002-01", "1"),
      ("y>1000", "2"), ("cost=8.5", "1"), ("ok=1", "1"), ("n>=2023-01-01", nil), ("n<many", nil),
      ("n=five", nil), ("day>17", nil), ("day!=soon", nil), ("cost<8.3", "2"), ("cost>=8.50", "1"),
      ("cost<2024-01-01", nil), ("due<2024-01-01", nil), ("seen>2023-12-31", "1"), ("ok=yes", nil),
    ] as [(String, String?)])
  func aFilterSuitsItsFieldsValuesOrIsAnError(test: String, ids: String?) async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - --facet n,day,at,cost,ok,y,due,seen", input: Self.kinds)
    if let ids { return #expect(try await workspace.ids("'' --filter \(test)") == ids) }
    for command in ["search @db ''", "delete @db", "repl @db"] {
      let run = await workspace.run("\(command) --filter \(test)")
      #expect(run.status == 1 && run.errors.contains("cannot be compared"))
    }
  }

  @Test(arguments: [("--filter genre=Fantsy", "fantasy"), ("--order relevence", "relevance")])
  func aMistypedValueGetsAHint(flag: String, meant: String) async throws {
    let run = try await Workspace.withBooks().run("search @db wizard \(flag)")
    #expect(run.errors.contains("Did you mean '\(meant)'?"))
  }

  @Test func aPersonGetsACorrectionSnippetsAndCounts() async throws {
    let run = try await Workspace.withBooks().run("search @db wizzard --limit 1 --counts genre")
    #expect(
      run.output.replacing(/[0-9.]+ ms/, with: "1 ms").lowercased() == """
        did you mean wizard?

        1. a wizard of earthsea  a  genre: fantasy  year: 1968  votes: 900
           a boy learns the true names

        genre:
          1  cooking
          1  fantasy

        2 matches in 1 ms. for more, pass --offset 1.

        """)
  }

  @Test func onATerminalMatchesAreLitAndLinesFit() async throws {
    let workspace = try Workspace()
    let body = String(repeating: "東京 ", count: 60) + "needle " + String(repeating: "大阪 ", count: 60)
    await workspace.run("index @db -", input: "id,title,body\n1,Hay,\(body)\n")
    let run = await workspace.run("search @db needle") {
      ($0.output.styling, $0.output.columns) = (.monochrome, 40)
    }
    #expect(run.output.contains("\u{1B}[1;4mneedle\u{1B}[m"))
    let lines = run.output.replacing(/\u{1B}\[[0-9;]*m/, with: "").split(separator: "\n")
    #expect(lines.allSatisfy { $0.displayWidth <= 40 })
  }

  @Test(arguments: [
    "search @db '' --counts kind", "search @db '' --json --counts kind", "export @db", "info @db",
    "search @db '' --counts ESC[2J", "delete @db ESC[2J", "repl @db",
  ])
  func controlCharactersNeverReachTheTerminal(line: String) async throws {
    let workspace = try Workspace()
    let text = #""x\u001b[2J\u009b\u0007\r""#
    let record = "{\"id\":\(text),\"title\":\(text),\"kind\":\(text),\(text):\(text)}"
    let indexing = await workspace.run("index @db -", input: record + record)
    let run = await workspace.run(line.replacing("ESC", with: "\u{1B}"), input: "x\n")
    #expect(!(run.output + run.errors).isEmpty)
    let controls = (indexing.errors + run.output + run.errors).unicodeScalars.filter {
      $0.properties.generalCategory == .control && $0 != "\n"
    }
    #expect(controls.isEmpty)
  }
}
