import Testing

@testable import InklingTerminal

struct FramePainterTests {
  private var painter: FramePainter = FramePainter(
    size: TerminalSize(columns: 5, rows: 3), styling: .plain)

  @Test mutating func paintsOnlyTheRowsThatChanged() {
    _ = painter.paint(Frame(lines: ["one", "two", "three"]))
    let output = painter.paint(Frame(lines: ["one", "2"]))
    #expect(!output.contains("one"))
    #expect(output.contains("\u{1B}[2;1H\u{1B}[K2\u{1B}[3;1H\u{1B}[K"))
  }

  @Test mutating func clipsToTheWindow() {
    let output = painter.paint(Frame(lines: ["abcdefgh", "", "", "below"]))
    #expect(output.contains("abcd…"))
    #expect(!output.contains("below"))
  }

  @Test mutating func showsTheCursorOnlyWhenTheFrameHasOne() {
    let hidden = painter.paint(Frame(lines: []))
    let shown = painter.paint(Frame(lines: [], cursor: Frame.Position(row: 0, column: 2)))
    #expect(!hidden.contains("\u{1B}[?25h"))
    #expect(shown.contains("\u{1B}[1;3H\u{1B}[?25h"))
  }
}
