import InklingTerminal

/// Lays out what `--help` prints.
enum Help {
  private static let width: Int = 80

  static func overview(of manuals: [Manual]) -> [StyledLine] {
    ["Inkling is a full-text index that answers as you type."]
      + section("Usage", ["inkling COMMAND [ARGUMENTS]", "inkling COMMAND --help | --version"])
      + section("Commands", table(manuals.map { ($0.name, $0.summary) }))
      + section("Examples", manuals.prefix(3).compactMap(\.examples.first).map { StyledLine($0) })
  }

  static func page(for manual: Manual) -> [StyledLine] {
    let flags = manual.flags.map { ("\($0.name) \($0.value ?? "")", $0.help) }
    let usage = "inkling \(manual.name) \(flags.isEmpty ? "" : "[OPTIONS] ")\(manual.operands)"
    return StyledLine("\(manual.summary). \(manual.details)").wrapped(to: width)
      + section("Usage", [StyledLine(usage)]) + section("Options", table(flags))
      + section("Examples", manual.examples.map { StyledLine($0) })
  }

  private static func section(_ title: String, _ lines: [StyledLine]) -> [StyledLine] {
    lines.isEmpty ? [] : ["", StyledLine("\(title):", style: .bold)] + lines.map { "  " + $0 }
  }

  private static func table(_ rows: [(term: String, text: String)]) -> [StyledLine] {
    let margin = rows.reduce(0) { max($0, $1.term.count + 2) }
    return rows.flatMap { term, text in
      StyledLine(text).wrapped(to: width - margin - 2).enumerated().map { number, line in
        StyledLine(number == 0 ? term : "").fitted(to: margin) + line
      }
    }
  }
}
