import Foundation
import Testing

/// Holds the manual to the examples that the tests compile and run.
@Suite(.timeLimit(.minutes(10)))
struct ManualTests {
  private let readmeProgram: String = "Tests/InklingReadmeExample/main.swift"

  @Test(arguments: try ["README.md"] + ManualPage.paths(in: "docs", endingIn: ".md"))
  func everyExampleIsCompiled(page: String) throws {
    let paths = try ManualPage.paths(in: "Tests/InklingTests/Manual", endingIn: "Examples.swift")
    let sources = try (paths + [readmeProgram]).map { try withoutSpacing(contents(of: $0)) }
    for example in try ManualPage(page).examples {
      let isCompiled = sources.contains { $0.contains(withoutSpacing(example)) }
      #expect(isCompiled, "No test has this example of \(page):\n\(example)")
    }
  }

  @Test func theReadmeProgramPrintsWhatItsCommentsSay() throws {
    let program = try #require(try ManualPage("README.md").examples.first)
    #expect(try program == contents(of: readmeProgram))

    let (process, output) = (Process(), Pipe())
    process.executableURL = BuildProducts.url(of: "InklingReadmeExample")
    process.standardOutput = output
    try process.run()
    let printed = try #require(try output.fileHandleForReading.readToEnd())
    process.waitUntilExit()

    let comments = program.split(separator: "\n").filter { $0.hasPrefix("// ") }
    #expect(process.terminationStatus == 0)
    #expect(
      String(decoding: printed, as: UTF8.self).split(separator: "\n")
        == comments.map { $0.trimmingPrefix("// ") })
  }

  private func contents(of path: String) throws -> String {
    try String(contentsOf: ManualPage.root.appending(path: path), encoding: .utf8)
  }

  /// An example is indented further in a test, and so may also be wrapped differently.
  private func withoutSpacing(_ code: String) -> String { code.filter { !$0.isWhitespace } }
}
