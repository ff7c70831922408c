import Inkling
import InklingTerminal

/// Lays a ``SearchScreen`` out as a frame.
///
/// Every selection has a mark as well as a style, so that it shows on any terminal.
@MainActor
struct ScreenRenderer {
  let screen: SearchScreen

  var model: SearchModel<Document> { screen.model }
  var width: Int { screen.size.columns }

  var frame: Frame {
    var frame = screen.pager.map(frame(for:)) ?? searchFrame
    frame.lines = frame.lines.prefix(screen.size.rows).map { $0.truncated(to: width) }
    return frame
  }

  private var searchFrame: Frame {
    let (field, column) = field
    let header = [field, scopeBar, suggestionBar, rule(left: position, right: screen.title)]
    // A window too low for everything keeps the field and a hit.
    let lines =
      screen.size.rows > SearchScreen.chromeHeight
      ? header + filled(list, to: screen.listHeight) + [keyHelp] : [field] + list
    return Frame(lines: lines, cursor: Frame.Position(row: 0, column: column))
  }

  private func frame(for pager: Pager) -> Frame {
    let shown = pager.visibleLines
    let place = "\(shown.startIndex + 1)–\(shown.endIndex) of \(pager.lines.count.grouped) lines"
    let heading = rule(
      left: pager.content.heading, right: shown.count < pager.lines.count ? place : "")
    let keys = hints([("Esc", "back"), ("↑↓ PgUp PgDn", "scroll")])
    return Frame(lines: [heading] + filled(Array(shown), to: pager.height) + [keys])
  }

  private var list: [StyledLine] {
    if !model.suggestedTokens.isEmpty { return tokenMenu }
    if case .failed(let error) = model.phase {
      return StyledLine(error.description, style: .red).wrapped(to: width - 2).map { "  " + $0 }
    }
    return visibleHits.map { number in
      row(
        screen.summaries.line(for: model.hits[number], width: width - 2),
        isSelected: number == screen.selection && screen.focus == .list)
    }
  }

  private var visibleHits: Range<Int> {
    (screen.firstVisibleHit..<screen.firstVisibleHit + screen.listHeight)
      .clamped(to: model.hits.indices)
  }

  private var tokenMenu: [StyledLine] {
    let rows = model.suggestedTokens.enumerated().map { number, token in
      let count = StyledLine(token.count?.grouped ?? "", style: .dim)
      let line = StyledLine(token.sentence).fitted(to: min(width, 60) - count.width - 4)
      return row(line + "  " + count, isSelected: number == screen.tokenSelection)
    }
    return Array(rows.dropFirst(max(0, screen.tokenSelection - screen.listHeight + 1)))
  }

  /// Which hits are shown, and of how many.
  private var position: String {
    guard model.suggestedTokens.isEmpty else { return "Tokens" }
    switch model.phase {
    case .failed: return "Failed"
    case .noMatches: return "No matches"
    case .opening, .idle, .searching, .results:
      guard !visibleHits.isEmpty else { return "Searching" }
      let total = model.total?.grouped ?? model.hits.count.grouped + "+"
      return "\((visibleHits.lowerBound + 1).grouped)–\(visibleHits.upperBound.grouped) of \(total)"
    }
  }

  private var keyHelp: StyledLine {
    if !model.suggestedTokens.isEmpty {
      return hints([("↑↓", "move"), ("Enter", "add token"), ("Esc", "clear")])
    }
    if screen.focus != .list { return hints([("←→", "move"), ("Enter", "take"), ("↓", "hits")]) }
    let isClear = model.text.isEmpty && model.tokens.isEmpty && model.scope == .all
    let all: [(isShown: Bool, hint: (String, String))] = [
      (true, ("↑↓", "move")), (true, ("Enter", "open")), (model.scopes.count > 1, ("Tab", "scope")),
      (!model.configuration.tokenFacets.isEmpty, ("#", "token")),
      (!model.tokens.isEmpty, ("^T", "is/not")), (!screen.suggestions.isEmpty, ("→", "suggestion")),
      (model.text.isEmpty, ("?", "keys")), (true, ("Esc", isClear ? "quit" : "clear")),
    ]
    return hints(all.filter(\.isShown).map(\.hint))
  }

  private func hints(_ hints: [(key: String, action: String)]) -> StyledLine {
    let parts = hints.map { StyledLine($0.key) + StyledLine(" " + $0.action, style: .dim) }
    return "  " + StyledLine(joining: parts, separator: "  ")
  }

  private func row(_ line: StyledLine, isSelected: Bool) -> StyledLine {
    isSelected ? StyledLine("▸ ", style: .cyan) + line.adding(.bold) : "  " + line
  }

  private func rule(left: String, right: String) -> StyledLine {
    let end = StyledLine(right.isEmpty ? "" : " \(right) ─", style: .dim)
      .truncated(to: max(width / 2, width - left.displayWidth - 4), at: .start)
    let start = (StyledLine("─ ", style: .dim) + StyledLine(left + " "))
      .truncated(to: width - end.width)
    let dashes = String(repeating: "─", count: max(0, width - start.width - end.width))
    return start + StyledLine(dashes, style: .dim) + end
  }

  private func filled(_ lines: [StyledLine], to height: Int) -> [StyledLine] {
    Array(lines.prefix(height)) + repeatElement("", count: max(0, height - lines.count))
  }
}
