import Inkling
import InklingTerminal

extension Pager.Content {
  /// The most characters of one field to lay out, which keeps a huge record quick to open.
  private static let longestValue: Int = 50_000

  private static let keys: [(String, String)] = [
    ("words", "Search as you type. \"A phrase\" must be whole, and a -word absent."),
    ("#word", "Pick a token. -#word makes it \"is not\"."),
    ("field:value", "Make a token for any facet. Put quotes around spaces."),
    ("Ctrl-T", "Switch the last token between \"is\" and \"is not\"."),
    ("Backspace", "At the start of the text, remove the last token."),
    ("Tab, Shift-Tab", "Go to the next or the previous scope."),
    ("↑ ↓ PgUp PgDn", "Move through the hits. ↑ from the first goes to the suggestions."),
    ("→", "At the end of the text, take the first suggestion."),
    ("Enter", "Open the record, or take the selected token or suggestion."),
    ("Esc", "Go back, then clear the search, then quit."),
    ("Ctrl-A E W U K", "Edit as in a shell."),
    ("Ctrl-C", "Quit."),
  ]

  var heading: String {
    switch self {
    case .record(let hit, _): hit.title.snippet().text
    case .help: "Keys"
    }
  }

  /// Two columns: names, and their values wrapped to fit.
  func lines(width: Int) -> [StyledLine] {
    let entries = entries
    let nameWidth = min(entries.map(\.name.displayWidth).max() ?? 0, width / 3)
    return entries.flatMap { name, paragraphs in
      paragraphs.flatMap { $0.wrapped(to: width - nameWidth - 3) }.enumerated().map { row, line in
        " " + StyledLine(row == 0 ? name : "", style: .cyan).fitted(to: nameWidth) + "  " + line
      }
    }
  }

  private var entries: [(name: String, paragraphs: [StyledLine])] {
    guard case .record(let hit, let fields) = self else {
      return Self.keys.map { ($0, [StyledLine($1)]) }
    }
    let indexed = fields.filter { $0.name != "id" }.map { field in
      let highlight = hit.highlight(field.name)
      return (field.name, Self.paragraphs(of: highlight.text, highlighting: highlight.ranges))
    }
    let named = Set(fields.map(\.name) + ["id"])
    let others: [(String, [StyledLine])]
    do {
      others = try hit.record().fields.filter { !named.contains($0.key) }.sorted { $0.key < $1.key }
        .map { ($0.key, Self.paragraphs(of: $0.value.description, highlighting: [])) }
    } catch {
      others = [("", [StyledLine("\(error)", style: .red)])]
    }
    return [("id", [StyledLine(hit.id)])] + indexed + others
  }

  private static func paragraphs(
    of text: String, highlighting ranges: [Range<String.Index>]
  ) -> [StyledLine] {
    let shown = text.prefix(longestValue)
    var ranges = ranges[...]
    let lines = shown.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      line in
      ranges = ranges.drop { $0.upperBound <= line.startIndex }
      return StyledLine(line, highlighting: Array(ranges.prefix { $0.lowerBound < line.endIndex }))
    }
    let rest = text[shown.endIndex...].utf8.count
    return rest == 0 ? lines : lines + [StyledLine("… and \(rest.grouped) more bytes", style: .dim)]
  }
}
