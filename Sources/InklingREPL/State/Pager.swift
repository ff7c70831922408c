import Foundation
import Inkling
import InklingTerminal

/// A page of text that covers the search, scrolls by itself, and goes from match to match.
struct Pager {
  let page: Page
  /// The page, wrapped to the window once rather than for each frame.
  private(set) var lines: [StyledLine] = []
  private(set) var firstVisibleLine: Int = 0
  /// The find bar, while it is being typed in.
  private(set) var findBar: LineEditor?
  /// What the find bar looks for. While it is empty, the matches are those of the search.
  private(set) var finder: TextFinder
  private(set) var matches: [PageLayout.Place] = []
  /// The position in ``matches`` of the one to show.
  private(set) var currentMatch: Int = 0

  private var entries: [Page.Entry] = []
  private var size: TerminalSize

  init(_ page: Page, size: TerminalSize, locale: Locale) {
    self.page = page
    self.size = size
    finder = TextFinder("", locale: locale)
    find("")
  }

  /// The rows between the heading and the key help.
  var height: Int { max(1, size.rows - 2) }

  var visibleLines: ArraySlice<StyledLine> { lines.dropFirst(firstVisibleLine).prefix(height) }

  mutating func resize(to size: TerminalSize) {
    self.size = size
    lines = layout.lines
    scroll(by: 0)
  }

  /// Answers a key.
  ///
  /// - Returns: `false` if the key closes the page.
  mutating func handle(_ key: Key) -> Bool {
    if editFindBar(with: key) { return true }
    switch key {
    case .up, .control("p"): scroll(by: -1)
    case .down, .control("n"): scroll(by: 1)
    case .pageUp: scroll(by: -height)
    case .pageDown, .character(" "): scroll(by: height)
    case .home: scroll(by: -lines.count)
    case .end: scroll(by: lines.count)
    case .character("n"), .tab: moveMatch(by: 1)
    case .character("N"), .backTab: moveMatch(by: -1)
    case .character("/"), .control("f"): findBar = LineEditor()
    case .enter, .escape, .left, .backspace, .character("q"), .character("?"): return false
    default: break
    }
    return true
  }

  private var layout: PageLayout {
    PageLayout(entries, current: matches.dropFirst(currentMatch).first, width: size.columns)
  }

  private mutating func editFindBar(with key: Key) -> Bool {
    guard var editor = findBar else { return false }
    switch key {
    case .enter: findBar = nil
    case .escape:
      findBar = nil
      find("")
    case .down, .tab: moveMatch(by: 1)
    case .up, .backTab: moveMatch(by: -1)
    default:
      guard editor.handle(key) else { return false }
      findBar = editor
      if editor.text != finder.target { find(editor.text) }
    }
    return true
  }

  private mutating func find(_ target: String) {
    finder.target = target
    entries = page.entries.map { entry in
      target.isEmpty
        ? entry
        : Page.Entry(name: entry.name, text: entry.text, matches: finder.ranges(in: entry.text))
    }
    matches = entries.enumerated().flatMap { number, entry in
      entry.matches.map { PageLayout.Place(entry: number, range: $0) }
    }
    currentMatch = 0
    showCurrentMatch()
  }

  private mutating func moveMatch(by step: Int) {
    guard !matches.isEmpty else { return }
    currentMatch = (currentMatch + step + matches.count) % matches.count
    showCurrentMatch()
  }

  /// Scrolls only if the match is out of sight, and then puts it a third of the way down.
  private mutating func showCurrentMatch() {
    let layout = layout
    lines = layout.lines
    if let line = layout.currentLine, !(firstVisibleLine..<firstVisibleLine + height).contains(line)
    {
      firstVisibleLine = line - height / 3
    }
    scroll(by: 0)
  }

  private mutating func scroll(by count: Int) {
    firstVisibleLine = max(0, min(firstVisibleLine + count, lines.count - height))
  }
}
