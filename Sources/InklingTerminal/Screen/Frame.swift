/// Everything that the screen shows at one moment.
package struct Frame: Hashable, Sendable {
  /// A cell of the screen, counted from zero at the top left.
  package struct Position: Hashable, Sendable {
    package var row: Int
    package var column: Int

    package init(row: Int, column: Int) {
      self.row = row
      self.column = column
    }
  }

  /// The rows from the top. Those that are missing are blank.
  package var lines: [StyledLine]

  /// Where the cursor stands, or `nil` to hide it.
  package var cursor: Position?

  package init(lines: [StyledLine], cursor: Position? = nil) {
    self.lines = lines
    self.cursor = cursor
  }
}
