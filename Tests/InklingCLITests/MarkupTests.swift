import Inkling
import Testing

@testable import InklingCLI

struct MarkupTests {
  private static let posts: String = """
    {"id":"a","title":"Bills","body":"<p>Still <strong>un</strong>paid</p>","notes":["*x*","a **paid** one"]}
    {"id":"b","title":"Coffee","body":"Make it strong","notes":[]}
    """

  @Test(arguments: [
    ("", "b"), ("--text title,body", "b"), ("--html body", "b"), ("--markdown body", "b"),
    ("--html ''", "ab"),
  ])
  func htmlIsGuessedUnlessTheOptionsSay(flags: String, ids: String) async throws {
    let workspace = try Workspace()
    let run = await workspace.run("index @db - \(flags)", input: Self.posts)
    #expect(run.errors.contains("--html body") == !flags.contains(/html|markdown/))
    #expect(
      await workspace.run("index @db -", input: Self.posts).errors.contains("2 records unchanged"))
    #expect(try await workspace.ids("strong --order title") == ids)
  }

  @Test func markupStaysWithTheIndexUntilItIsChanged() async throws {
    let workspace = try Workspace()
    for (flags, roles) in [
      ("--markdown notes", [["body"], ["notes"]]), ("--facet title", [["body"], ["notes"]]),
      ("--html notes", [["notes"], []]),
    ] as [(String, [FieldValue])] {
      await workspace.run("index @db - \(flags)", input: Self.posts)
      let info = try await workspace.run("info @db --json").object()
      #expect([info["html"], info["markdown"]] == roles)
    }
  }

  @Test func highlightsAreGivenInTheRecordAndInItsPlainText() async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - --markdown notes", input: Self.posts)
    #expect(await workspace.run("search @db unpaid").output.contains("   Still unpaid\n"))
    let hit = try #require(
      try await workspace.run("search @db unpaid one --json").object()["hits"].elements.first)
    #expect(hit["highlights"] == .object(["body": [[17, 19], [28, 32]], "notes": [[16, 19]]]))
    #expect(hit["plain"]["body"] == .object(["text": "Still unpaid", "highlights": [[6, 12]]]))
  }

  @Test func notesAreMarkdown() async throws {
    let workspace = try Workspace()
    try workspace.write("## Plans\n\nSee [the **map**](atlas.html).", to: "Trip.md")
    await workspace.run("index @db \(workspace.url.path)")
    #expect(await workspace.run("search @db map").output.contains("   Plans See the map.\n"))
    #expect(try await workspace.ids("atlas") == "")
  }

  @Test(arguments: [
    ("--html bdy", "Did you mean 'body'?"), ("--html body --markdown body", "not Markdown"),
  ])
  func aMistakenFieldIsRefused(flags: String, message: String) async throws {
    let run = try await Workspace().run("index @db - \(flags)", input: Self.posts)
    #expect(run.status != 0 && run.errors.contains(message))
  }
}
