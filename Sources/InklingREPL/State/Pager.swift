import Inkling
import InklingTerminal

/// A page of text that covers the search and scrolls by itself.
struct Pager {
  enum Content {
    case record(SearchHit<Document>, fields: [FieldInfo])
    case help
  }

  let content: Content
  /// The content, wrapped to the window once rather than for each frame.
  private(set) var lines: [StyledLine] = []
  private(set) var firstVisibleLine: Int = 0
  /// The rows between the heading and the key help.
  private(set) var height: Int = 1

  init(_ content: Content, size: TerminalSize) {
    self.content = content
    resize(to: size)
  }

  var visibleLines: ArraySlice<StyledLine> { lines.dropFirst(firstVisibleLine).prefix(height) }

  mutating func resize(to size: TerminalSize) {
    lines = content.lines(width: size.columns)
    height = max(1, size.rows - 2)
    scroll(by: 0)
  }

  /// Answers a key.
  ///
  /// - Returns: `false` if the key closes the page.
  mutating func handle(_ key: Key) -> Bool {
    switch key {
    case .up, .control("p"): scroll(by: -1)
    case .down, .control("n"): scroll(by: 1)
    case .pageUp: scroll(by: -height)
    case .pageDown, .character(" "): scroll(by: height)
    case .home: scroll(by: -lines.count)
    case .end: scroll(by: lines.count)
    case .enter, .left, .backspace, .character("q"), .character("?"): return false
    default: break
    }
    return true
  }

  private mutating func scroll(by count: Int) {
    firstVisibleLine = max(0, min(firstVisibleLine + count, lines.count - height))
  }
}
