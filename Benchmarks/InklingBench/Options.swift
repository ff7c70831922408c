import Foundation
import Inkling

/// What the command line asks for.
struct Options {
  enum Flag: String, CaseIterable {
    case ask = "--ask"
    case json = "--json"
    case noTypos = "--no-typos"
    case plain = "--plain"
    case churn = "--churn"
    case extras = "--extras"
    case app = "--app"
    case choices = "--choices"
    case cold = "--cold"
    case phone = "--phone"
    case copies = "--copies"
    case small = "--small"
    case arrays = "--arrays"
    case scan = "--scan"
    case snippets = "--snippets"
    case scaling = "--scaling"
    case slowest = "--slowest"
    case build = "--build"
    case piped = "--piped"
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

      --ask ASKS       What each keystroke asks for besides 20 hits, as a list with commas:
                         typing     nothing else
                         counts     the exact total, and counts by kind
                         title      the order of the titles
                         range      only records whose length is from 300 to 399
                         relevance  any word may match, by BM25
                       The default is all, or typing with --plain. The first is shown in detail.
      --json           Print one line of JSON
      --no-typos       Do not forgive typos
      --plain          Only replay the trace: no filters, model, hard queries or opening time
      --churn [EDITS]  Also replay after some edits to a copy, by default to 5% of its records,
                       and while more are made
      --extras         Also replay with promotion, groups, several sort keys and explanations
      --app            Give each record a date, a location and a body in HTML, and also replay with
                       operators, histograms, distances and recent matches first
      --choices        Also simulate a person who returns to records, and replay with choices stored
      --cold           Also time opening and typing with none of the file in memory (Linux)
      --scan           Also time a localizedCaseInsensitiveContains filter on a sample of the keys
      --snippets       Also time pages of 20 snippets of bodies, which the corpus "long" is for
      --scaling        Also time building from a tenth of the records
      --slowest        List the slowest keystrokes of each ask
      --phone          Map 20 MB, cache 2 MB of pages, and fold text with Foundation
      --copies N       Index each record N times: "million" with 9 is over ten million records
      --small          Only time the first 1,000 and 10,000 records, as Documents and as Codable
      --arrays         Only time a SearchModel of the first 200, 2,000 and 20,000 records, and a filter
      --build          Only build the index again
      --piped          Only time the keys that are piped in, as Benchmarks/compare does between a
                       peer's turns. A line is like {"ask": "typing", "keys": ["p", "pa"]}.

    Example: inkling-bench .build/benchmark-data million --ask typing,counts --churn 2000
    """

  private(set) var operands: [String] = []
  /// Never empty.
  private(set) var asks: [Ask] = []
  private(set) var editCount: Int?
  private(set) var conditions: Conditions = Conditions()
  private var flags: Set<Flag> = []

  init(_ arguments: [String]) throws {
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      guard argument.hasPrefix("-") else {
        operands.append(argument)
        continue
      }
      let flag: Flag = try Self.choice("flag", named: argument == "-h" ? "--help" : argument)
      flags.insert(flag)
      if flag == .ask {
        try addAsks(named: rest.popFirst() ?? "")
      } else if flag == .copies {
        guard let count = rest.popFirst().flatMap({ Int($0) }), count > 0 else {
          throw UsageError(description: "--copies needs a number from 1 up.")
        }
        conditions.copies = count
      } else if flag == .churn, let count = rest.first.flatMap({ Int($0) }) {
        guard count > 0 else { throw UsageError(description: "--churn needs at least one edit.") }
        editCount = count
        rest.removeFirst()
      }
    }
    guard operands.isEmpty || operands.count == 2 else {
      throw UsageError(description: "Give both a data folder and a corpus, or neither.")
    }
    (conditions.isPhone, conditions.isApp) = (self[.phone], self[.app])
    if asks.isEmpty { asks = self[.plain] ? [.typing] : Ask.allCases }
  }

  subscript(flag: Flag) -> Bool { flags.contains(flag) }

  private mutating func addAsks(named list: String) throws {
    let names = list.split(separator: ",")
    guard !names.isEmpty else { throw UsageError(description: "--ask needs the name of an ask.") }
    for name in names {
      let ask: Ask = try Self.choice("ask", named: String(name))
      if !asks.contains(ask) { asks.append(ask) }
    }
  }

  private static func choice<Choice: RawRepresentable<String> & CaseIterable>(
    _ noun: String, named name: String
  ) throws -> Choice {
    if let choice = Choice(rawValue: name) { return choice }
    let hint = name.nearMiss(among: Choice.allCases.map(\.rawValue))
    throw UsageError(
      description: "There is no \(noun) \(name).\(hint.map { " Did you mean \($0)?" } ?? "")")
  }
}
