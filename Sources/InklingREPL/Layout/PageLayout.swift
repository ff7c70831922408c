import InklingTerminal

/// A page in two columns: names, and their texts wrapped to fit.
struct PageLayout {
  /// One match on a page.
  struct Place: Hashable {
    let entry: Int
    let range: Range<String.Index>
  }

  /// The most characters of one text to lay out, which keeps a huge record quick to open.
  private static let longestText: Int = 50_000
  /// A longer text is shown in stretches that overlap by this many characters, so that a match
  /// always has some context on both sides.
  private static let overlap: Int = 10_000

  private(set) var lines: [StyledLine] = []
  /// The line on which the current match starts.
  private(set) var currentLine: Int?

  init(_ entries: [Page.Entry], current: Place?, width: Int) {
    let nameWidth = min(entries.map(\.name.displayWidth).max() ?? 0, width / 3)
    for (number, entry) in entries.enumerated() {
      let paragraphs = Self.paragraphs(
        of: entry, current: current?.entry == number ? current?.range : nil)
      let rows = paragraphs.flatMap { $0.wrapped(to: width - nameWidth - 3) }
      lines += rows.enumerated().map { row, line in
        " " + StyledLine(row == 0 ? entry.name : "", style: .cyan).fitted(to: nameWidth) + "  "
          + line
      }
    }
    currentLine = lines.firstIndex { $0.uses(.inverse) }
  }

  private static func paragraphs(of entry: Page.Entry, current: Range<String.Index>?)
    -> [StyledLine]
  {
    let text = entry.text
    let offset = current.map { text.distance(from: text.startIndex, to: $0.lowerBound) } ?? 0
    let step = longestText - overlap
    let shown = text.dropFirst(max(0, offset - overlap / 2) / step * step).prefix(longestText)
    var matches = entry.matches[...]
    let lines = shown.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      line in
      matches = matches.drop { $0.upperBound <= line.startIndex }
      let inLine = Array(matches.prefix { $0.lowerBound < line.endIndex })
      guard let lit = current?.clamped(to: line.startIndex..<line.endIndex), !lit.isEmpty else {
        return StyledLine(line, highlighting: inLine)
      }
      return StyledLine(line[..<lit.lowerBound], highlighting: inLine)
        + StyledLine(line[lit], style: [.match, .inverse])
        + StyledLine(line[lit.upperBound...], highlighting: inLine)
    }
    let (before, after) = (text[..<shown.startIndex].utf8.count, text[shown.endIndex...].utf8.count)
    return (before == 0 ? [] : [StyledLine("… \(before.grouped) bytes before", style: .dim)])
      + lines
      + (after == 0 ? [] : [StyledLine("… and \(after.grouped) more bytes", style: .dim)])
  }
}
