extension StyledLine {
  /// An end of a line.
  package enum Edge: Sendable {
    case start, end
  }

  /// The line cut to at most `width` columns, with an ellipsis in place of what is missing.
  package func truncated(to width: Int, at edge: Edge = .end) -> StyledLine {
    guard Self.count(of: cells, fitting: width) < cells.count else { return self }
    guard width > 0 else { return "" }
    let ellipsis = StyledLine("…", style: .dim)
    switch edge {
    case .start:
      let count = Self.count(of: cells.reversed(), fitting: width - 1)
      return ellipsis + StyledLine(cells: cells.suffix(count))
    case .end:
      let count = Self.count(of: cells, fitting: width - 1)
      return StyledLine(cells: cells.prefix(count)) + ellipsis
    }
  }

  /// The line cut or filled with spaces to exactly `width` columns.
  package func fitted(to width: Int) -> StyledLine {
    let line = truncated(to: width)
    return line + StyledLine(String(repeating: " ", count: max(0, width - line.width)))
  }

  /// The line broken into rows of at most `width` columns, at spaces where it has them.
  ///
  /// There is always one row at least, and a character wider than `width` gets a row to itself.
  package func wrapped(to width: Int) -> [StyledLine] {
    var rows: [StyledLine] = []
    var rest = cells[...]
    repeat {
      var row = rest.prefix(max(1, Self.count(of: rest, fitting: width)))
      if row.count < rest.count,
        let space = rest.prefix(row.count + 1).dropFirst().lastIndex(where: { $0.character == " " })
      {
        row = rest[..<space]
      }
      rows.append(StyledLine(cells: row))
      rest = rest.dropFirst(row.count).drop { $0.character == " " }
    } while !rest.isEmpty
    return rows
  }

  /// How many of the first cells fit in `width` columns.
  private static func count(of cells: some Sequence<Cell>, fitting width: Int) -> Int {
    var room = width
    var count = 0
    for cell in cells {
      room -= cell.character.displayWidth
      guard room >= 0 else { break }
      count += 1
    }
    return count
  }
}
