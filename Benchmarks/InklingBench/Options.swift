import Foundation
import Inkling

/// What the command line asks for.
struct Options {
  enum Flag: String, CaseIterable {
    case json = "--json"
    case noTypos = "--no-typos"
    case plain = "--plain"
    case churn = "--churn"
    case scan = "--scan"
    case scaling = "--scaling"
    case slowest = "--slowest"
    case build = "--build"
    case help = "--help"
  }

  struct UsageError: Error, CustomStringConvertible {
    let description: String
  }

  static let usage: String = """
    Usage: inkling-bench [DATA_DIR CORPUS] [FLAG...]

    Replays the keystrokes in DATA_DIR/CORPUS.trace.jsonl against DATA_DIR/CORPUS.jsonl, which
    Benchmarks/compare makes. The index is kept as DATA_DIR/CORPUS.inkling. With no corpus, it
    runs on the bundled sample.

      --json      Print one line of JSON
      --no-typos  Do not forgive typos
      --plain     Only replay the trace: no filters, model, hard queries or opening time
      --churn     Also replay after changing 5% of a copy's records, and while changing more
      --scan      Also time a localizedCaseInsensitiveContains filter on a sample of the keys
      --scaling   Also time building from a tenth of the records
      --slowest   List the slowest keystrokes
      --build     Only build the index again

    Example: inkling-bench .build/benchmark-data million --churn
    """

  private(set) var operands: [String] = []
  private var flags: Set<Flag> = []

  init(_ arguments: [String]) throws {
    for argument in arguments {
      if let flag = Flag(rawValue: argument == "-h" ? Flag.help.rawValue : argument) {
        flags.insert(flag)
      } else if argument.hasPrefix("-") {
        let hint = argument.nearMiss(among: Flag.allCases.map(\.rawValue))
        throw UsageError(
          description: "There is no flag \(argument).\(hint.map { " Did you mean \($0)?" } ?? "")")
      } else {
        operands.append(argument)
      }
    }
    guard operands.isEmpty || operands.count == 2 else {
      throw UsageError(description: "Give both a data folder and a corpus, or neither.")
    }
  }

  subscript(flag: Flag) -> Bool { flags.contains(flag) }
}
