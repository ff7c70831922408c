import Testing

@testable import InklingCLI

struct UsageTests {
  @Test(arguments: [
    ("", "Missing a command"),
    ("serach @db x", "Did you mean 'search'?"),
    ("--verison", "Did you mean '--version'?"),
    ("help exprot", "Did you mean 'export'?"),
    ("search @db x --limt 3", "Did you mean '--limit'?"),
    ("search @db x --no-ty", "Did you mean '--no-typos'?"),
    ("search @db x -json", "Did you mean '--json'?"),
    ("search", "Missing DB"),
    ("search @db", "Missing QUERY"),
    ("search @db x --limit", "Missing N after --limit"),
    ("search @db x --limit --json", "Missing N after --limit"),
    ("search @db x --limit -1", "--limit takes a whole number from 0 up, not '-1'"),
    ("search @db x --offset 99999999999999999999", "--offset takes a whole number"),
    ("search @db x --limit 1 --limit 2", "more than once"),
    ("search @db x --json=no", "--json takes no value"),
    ("search @db x --filter genre", "--filter takes a test"),
    ("search @db x --filter =x", "--filter takes a test"),
    ("search @db x --filter day<01/02/2024", "takes 2024-01-02 or 2024-02-01"),
    ("index - @books", "Missing DB"),
    ("index @db", "Missing FILE"),
    ("index @db - --text ''", "Missing a field after --text"),
    ("index @db - --boost a,b", "--boost takes one field"),
    ("index @db - --locale english", "--locale takes a language"),
    ("index @db - --dates dmy", "day-first or year-first"),
    ("index @db - --delimiter ;;", "one ASCII character"),
    ("delete @db", "Missing ID"),
    ("delete @db a --filter year=1", "Unexpected argument 'a'"),
    ("choose @db a", "Missing --query"),
    ("choose @db --query x", "Missing ID"),
    ("choose @db a --query x --forget", "cannot be used together"),
    ("search @db x --partial always", "never, when-empty or after"),
    ("search @db x --per-group 2", "Missing --group"),
    ("search @db x --promote pinned", "--promote takes a test"),
    ("search @db x --order ,", "Missing an order"),
    ("pick --learn", "--learn needs an index"),
    ("export @db out.jsonl", "Unexpected argument 'out.jsonl'"),
    ("pick a b", "Unexpected argument 'b'"),
    ("completions", "bash, zsh or fish"),
    ("completions fisch", "Did you mean 'fish'?"),
    ("repl --text title", "--text applies to data files"),
  ])
  func wrongUsageIsExplainedAndTouchesNothing(line: String, message: String) async throws {
    let workspace = try Workspace()
    let run = await workspace.run(line)
    #expect(run.status == 2)
    #expect(run.errors.contains(message))
    #expect(run.output.isEmpty)
    #expect(try workspace.contents().isEmpty)
  }

  @Test func versionIsPrinted() async throws {
    #expect(try await Workspace().run("--version").output == "inkling 1.0.0\n")
  }

  @Test(arguments: CommandLineTool.commands.map { $0.manual.name })
  func helpNamesEveryFlagAndItsExamplesAreValid(name: String) async throws {
    let command = try #require(CommandLineTool.commands.first { $0.manual.name == name })
    let help = try await Workspace().run("\(name) --help")
    #expect(help.status == 0)
    #expect(help.output.split(separator: "\n").allSatisfy { $0.count <= 80 })
    #expect(command.manual.flags.allSatisfy { help.output.contains($0.name) })
    #expect(try await Workspace().run("--help").output.contains(command.manual.summary))
    for example in command.manual.examples {
      #expect(help.output.contains(example))
      let calls = example.split(separator: " | ").flatMap { $0.split(separator: " > ") }
      let call = try #require(calls.first { $0.contains("inkling \(name)") })
      let words = call.matches(of: /'([^']*)'|(\S+)/).map { String($0.1 ?? $0.2 ?? "") }
      _ = try command.init(Arguments(Array(words.dropFirst(2)), for: command.manual))
    }
  }

  @Test(arguments: [
    "search @db x", "info @db", "export @db", "check @db", "check @db --repair", "delete @db a",
    "repl @db", "compact @db", "choose @db a --query x",
  ])
  func onlyIndexCreatesAFile(line: String) async throws {
    let workspace = try Workspace()
    let run = await workspace.run(line)
    #expect(run.status == 1)
    #expect(run.errors.contains(workspace.path("db")))
    #expect(try workspace.contents().isEmpty)
  }

  @Test(arguments: ["search @db x", "info @db", "export @db", "check @db", "repl @db"])
  func readingLeavesTheFolderAsItWas(line: String) async throws {
    let workspace = try await Workspace.withBooks()
    let before = try workspace.contents()
    #expect(await workspace.run(line, input: "salt\n").status == 0)
    #expect(try workspace.contents() == before)
  }
}
