import Inkling
import InklingTerminal

/// Lays a ``SearchScreen`` out as a frame.
///
/// Every selection has a mark as well as a style, so that it shows on any terminal.
@MainActor
struct ScreenRenderer {
  let screen: SearchScreen

  var model: SearchModel<SearchDocument> { screen.model }
  var width: Int { screen.size.columns }

  var frame: Frame {
    var frame = screen.pager.map(frame(for:)) ?? searchFrame
    frame.lines = frame.lines.prefix(screen.size.rows).map { $0.truncated(to: width) }
    return frame
  }

  private var searchFrame: Frame {
    let (field, column) = field
    let bars = screen.setup.feed == nil ? [scopeBar, suggestionBar] : []
    let header = [field] + bars + [rule(left: status, right: source)]
    // A window too low for everything keeps the field and a hit.
    let lines =
      screen.size.rows > screen.chromeHeight
      ? header + filled(list, to: screen.listHeight) + [keyHelp] : [field] + list
    return Frame(lines: lines, cursor: Frame.Position(row: 0, column: column))
  }

  private var list: [StyledLine] {
    if let orders = screen.orderMenu {
      return menu(orders.items.map { StyledLine($0.label) }, selection: orders.selection)
    }
    if !model.suggestedTokens.isEmpty { return tokenMenu }
    if case .failed(let error) = model.phase {
      return StyledLine(error.description, style: .red).wrapped(to: width - 2).map { "  " + $0 }
    }
    return visibleHits.map { number in
      row(
        screen.summaries.line(at: number, of: model.hits, width: width - 2),
        isSelected: number == screen.selection && screen.focus == .list,
        isMarked: screen.isMarked(model.hits[number]))
    }
  }

  private var visibleHits: Range<Int> {
    (screen.firstVisibleHit..<screen.firstVisibleHit + screen.listHeight)
      .clamped(to: model.hits.indices)
  }

  private var tokenMenu: [StyledLine] {
    let lines = model.suggestedTokens.map { token in
      let count = StyledLine(token.count?.grouped ?? "", style: .dim)
      return StyledLine(token.sentence).fitted(to: min(width, 60) - count.width - 4) + "  " + count
    }
    return menu(lines, selection: screen.tokenSelection)
  }

  private func menu(_ lines: [StyledLine], selection: Int) -> [StyledLine] {
    lines.enumerated().dropFirst(max(0, selection - screen.listHeight + 1))
      .map { row($1, isSelected: $0 == selection) }
  }

  /// The title of the records, or for piped lines, how many have arrived and been indexed.
  private var source: String {
    guard screen.setup.feed != nil else { return screen.setup.title }
    let progress = screen.feedProgress ?? LineFeed.Progress()
    let lines = "\(progress.arrived.grouped) \(progress.arrived == 1 ? "line" : "lines")"
    if !progress.isInputOver { return "\(lines), reading" }
    guard progress.indexed < progress.arrived else { return lines }
    return "\(lines), \(progress.indexed * 100 / progress.arrived)% indexed"
  }

  private var status: String {
    if screen.orderMenu != nil { return "Order" }
    if !model.suggestedTokens.isEmpty { return "Tokens" }
    let order =
      model.order == .typing ? nil : OrderMenu.label(for: model.order, fields: screen.fields)
    let marks = screen.marks.isEmpty ? nil : "\(screen.marks.count.grouped) marked"
    return [position, order.map { "by \($0)" }, marks].compactMap(\.self).joined(separator: " · ")
  }

  /// Which hits are shown, and of how many.
  private var position: String {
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
    if screen.orderMenu != nil {
      return hints([("↑↓", "move"), ("Enter", "order"), ("Esc", "back")])
    }
    let escape = screen.isPicking ? "cancel" : "clear"
    if !model.suggestedTokens.isEmpty {
      return hints([("↑↓", "move"), ("Enter", "add token"), ("Esc", escape)])
    }
    if screen.focus != .list { return hints([("←→", "move"), ("Enter", "take"), ("↓", "hits")]) }
    let isClear = model.text.isEmpty && model.tokens.isEmpty && model.scope == .all
    let all: [(isShown: Bool, hint: (String, String))] = [
      (true, ("↑↓", "move")), (true, ("Enter", screen.isPicking ? "choose" : "open")),
      (screen.setup.purpose == .pickSeveral, ("Tab", "mark")),
      (model.scopes.count > 1, ("Tab", "scope")),
      (!model.configuration.tokenFacets.isEmpty, ("#", "token")),
      (!model.tokens.isEmpty, ("^T", "is/not")), (!screen.suggestions.isEmpty, ("→", "suggestion")),
      (screen.setup.feed == nil, ("^O", "order")), (model.text.isEmpty, ("?", "keys")),
      (true, ("Esc", isClear && !screen.isPicking ? "quit" : escape)),
    ]
    return hints(all.filter(\.isShown).map(\.hint))
  }

  func hints(_ hints: [(key: String, action: String)]) -> StyledLine {
    let parts = hints.map { StyledLine($0.key) + StyledLine(" " + $0.action, style: .dim) }
    return "  " + StyledLine(joining: parts, separator: "  ")
  }

  private func row(_ line: StyledLine, isSelected: Bool, isMarked: Bool = false) -> StyledLine {
    StyledLine(isSelected ? "▸" : " ", style: isSelected ? .cyan : [])
      + StyledLine(isMarked ? "*" : " ", style: isMarked ? [.bold, .green] : [])
      + (isSelected ? line.adding(.bold) : line)
  }

  func rule(left: String, right: String) -> StyledLine {
    let end = StyledLine(right.isEmpty ? "" : " \(right) ─", style: .dim)
      .truncated(to: max(width / 2, width - left.displayWidth - 4), at: .start)
    let start = (StyledLine("─ ", style: .dim) + StyledLine(left + " "))
      .truncated(to: width - end.width)
    let dashes = String(repeating: "─", count: max(0, width - start.width - end.width))
    return start + StyledLine(dashes, style: .dim) + end
  }

  func filled(_ lines: [StyledLine], to height: Int) -> [StyledLine] {
    Array(lines.prefix(height)) + repeatElement("", count: max(0, height - lines.count))
  }
}
