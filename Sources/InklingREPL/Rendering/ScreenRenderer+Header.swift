import Inkling
import InklingTerminal

/// The three rows above the hits.
extension ScreenRenderer {
  /// The tokens, the text and the latency, and the column of the cursor.
  var field: (line: StyledLine, cursorColumn: Int) {
    let time = width >= 30 ? screen.latency.map { " " + $0.inMilliseconds } : nil
    let latency = StyledLine(time ?? "", style: .green)
    let room = width - latency.width
    let pills = model.tokens.map {
      StyledLine("[\($0.sentence)]", style: [.inverse, $0.isExcluded ? .red : .cyan]) + " "
    }
    let lead =
      StyledLine("› ", style: [.bold, .cyan])
      + StyledLine(joining: pills, separator: "").truncated(to: room * 2 / 3, at: .start)
    var (text, column) = screen.editor.window(width: room - lead.width)
    if model.text.isEmpty, pills.isEmpty { text = StyledLine("Type to search", style: .dim) }
    return ((lead + text).fitted(to: room) + latency, min(lead.width + column, width - 1))
  }

  var scopeBar: StyledLine {
    let scopes = model.scopes
    let selected = scopes.firstIndex(of: model.scope) ?? 0
    return " "
      + bar(of: scopes.count, keeping: selected, width: width - 1) { number in
        let scope = scopes[number]
        let label = StyledLine(scope.label, style: scope.count == 0 ? .dim : [])
          .truncated(to: max(8, width / 3))
        let count = StyledLine(scope.count.map { " " + $0.abbreviated } ?? "", style: .dim)
        return item(label + count, isSelected: number == selected)
      }
  }

  var suggestionBar: StyledLine {
    let suggestions = screen.suggestions
    guard let first = suggestions.first else { return noteBar }
    let lead: StyledLine =
      switch first.section {
      case .correction: StyledLine("  Did you mean", style: .yellow)
      case .recent: StyledLine("  Recent", style: .dim)
      case .fixed, .completion: StyledLine("  Try", style: .dim)
      }
    let selected: Int? = if case .suggestion(let number) = screen.focus { number } else { nil }
    return lead
      + bar(of: suggestions.count, keeping: selected ?? 0, width: width - lead.width) { number in
        (number > 0 ? StyledLine("·", style: .dim) : "")
          + item(StyledLine(suggestions[number].text), isSelected: number == selected)
      }
  }

  /// The import's last note, which the screen would otherwise hide. `?` lists them all.
  private var noteBar: StyledLine {
    let notes = screen.setup.notes
    guard model.text.isEmpty, let last = notes.last else { return "" }
    let lead = notes.count == 1 ? "Note (? to read): " : "\(notes.count) notes (? to read): "
    return "  " + StyledLine(lead, style: .yellow) + StyledLine(last, style: .dim)
  }

  private func item(_ line: StyledLine, isSelected: Bool) -> StyledLine {
    isSelected ? ("[" + line + "]").adding([.bold, .cyan]) : " " + line + " "
  }

  /// Lays items out side by side, scrolled so that the one at `kept` is visible. Only the items
  /// near it are built.
  private func bar(
    of count: Int, keeping kept: Int, width: Int, item: (Int) -> StyledLine
  ) -> StyledLine {
    guard kept < count else { return "" }
    var line = item(kept)
    var first = kept
    while first > 0, case let longer = item(first - 1) + line, longer.width + 2 <= width {
      (line, first) = (longer, first - 1)
    }
    if first > 0 { line = StyledLine("…", style: .dim) + line }
    for number in kept + 1..<count {
      guard line.width <= width else { break }
      line += item(number)
    }
    return line.truncated(to: width)
  }
}

extension SearchToken {
  /// The token in words, such as "tags is not Brazil".
  var sentence: String {
    field.map { "\($0) \(isExcluded ? "is not" : "is") \(value)" } ?? label
  }
}
