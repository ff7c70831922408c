/// Works out what to print to get from one frame to the next.
///
/// Nothing flickers, because only the rows that changed are written, the screen is never cleared,
/// and terminals that can do so are asked to show the whole update at once.
struct FramePainter {
  let size: TerminalSize
  private let styling: Styling
  private var rows: [Int: StyledLine] = [:]

  /// Makes no assumption about the screen, so the first frame is painted in full.
  init(size: TerminalSize, styling: Styling) {
    self.size = size
    self.styling = styling
  }

  mutating func paint(_ frame: Frame) -> String {
    var output = "\u{1B}[?2026h\u{1B}[?25l"
    for row in 0..<size.rows {
      let line = row < frame.lines.count ? frame.lines[row].truncated(to: size.columns) : ""
      guard rows.updateValue(line, forKey: row) != line else { continue }
      // Erasing the row before writing it works even if the terminal disagrees about a character's
      // width.
      output += "\u{1B}[\(row + 1);1H\u{1B}[K\(line.rendered(styling))"
    }
    if let cursor = frame.cursor {
      output += "\u{1B}[\(cursor.row + 1);\(cursor.column + 1)H\u{1B}[?25h"
    }
    return output + "\u{1B}[?2026l"
  }
}
