import Foundation
import Inkling
import InklingTerminal

/// The `inkling` command: picks a subcommand, runs it, and turns its outcome into an exit status.
package struct CommandLineTool {
  static let version: String = "1.0.0"

  static let commands: [any Command.Type] = [
    IndexCommand.self, SearchCommand.self, REPLCommand.self, PickCommand.self, ChooseCommand.self,
    DeleteCommand.self, ExportCommand.self, InfoCommand.self, CheckCommand.self,
    CompactCommand.self, CompletionsCommand.self,
  ]

  let console: Console

  /// Runs the process's arguments on its standard streams, and returns the status to exit with.
  package static func main() async -> Int32 {
    // With these ignored, a closed pipe or a file at its size limit is an ordinary error, so the
    // index is still closed properly.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    Litter.removeOnSignals()
    let words = Array(CommandLine.arguments.dropFirst())
    return await CommandLineTool(console: .standard).run(words).rawValue
  }

  func run(_ words: [String]) async -> Exit.Status {
    do {
      try await dispatch(words)
      return .success
    } catch is Console.ReaderLeft {
      return .success
    } catch let exit as Exit {
      return exit.status
    } catch {
      console.errors.tell(StyledLine("error: ", style: [.bold, .red]) + "\(error)")
      let manual = Self.commands.map { $0.manual }.first { $0.name == words.first }
      guard error is UsageError else { return manual?.failureStatus ?? .failure }
      console.errors.tell("For help, run 'inkling \(manual.map { "\($0.name) " } ?? "")--help'.")
      return .wrongUsage
    }
  }

  private func dispatch(_ words: [String]) async throws {
    let rest = Array(words.dropFirst())
    switch words.first {
    case nil:
      console.errors.tell(Help.overview(of: Self.commands.map { $0.manual }) + [""])
      throw UsageError.missing("a command")
    case "--version":
      try console.output.print(["inkling \(Self.version)"])
    case "--help", "-h", "help":
      let help = try rest.first.map { Help.page(for: try Self.command(named: $0).manual) }
      try console.output.print(help ?? Help.overview(of: Self.commands.map { $0.manual }))
    case let name?:
      let command = try Self.command(named: name)
      if rest.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) {
        return try console.output.print(Help.page(for: command.manual))
      }
      try await command.init(Arguments(rest, for: command.manual)).run(on: console)
    }
  }

  private static func command(named name: String) throws -> any Command.Type {
    if let command = commands.first(where: { $0.manual.name == name }) { return command }
    let names = commands.map { $0.manual.name } + ["help", "--help", "--version"]
    throw UsageError.unknown("command", name, among: names)
  }
}
