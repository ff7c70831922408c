/// Finds the row that names a table's columns, which may lie below a title or other remarks.
enum Header {
  /// How far down the header is looked for.
  private static let rowsSearched: Int = 30

  /// The position of the header among a table's first `rows`, which start with `top`.
  static func index(in rows: [Row], from top: Row, options: ImportOptions) throws -> Int {
    let width = rows.map(\.cells.count).mostFrequent ?? 1
    let candidates = rows.prefix(rowsSearched)
    // A row that names a known field is the header, provided that it is fuller than any row above
    // it.
    let known = Set((options.namedFields + ["id"]).map(FieldName.key))
    let scores = candidates.map { Set($0.cells.map(FieldName.key)).intersection(known).count }
    if let best = scores.max(), best > 0, let index = scores.firstIndex(of: best),
      index == 0 || rows[index].filledCount > rows[..<index].map(\.filledCount).max() ?? 0
    {
      return index
    }
    // An index column often has no name.
    let index = candidates.firstIndex { $0.filledCount + ($0.cells.first == "" ? 1 : 0) >= width }
    guard let index else { throw ImportError(.unclearHeader, at: top.location) }
    // Cells beyond the last column, such as a copyright notice, need not look like names.
    let areNames = { (row: Row) in row.cells.prefix(width).allSatisfy(isName) }
    if areNames(rows[index]), index == 0 || isRemark(rows[index - 1], above: rows[index]) {
      return index
    }
    // The last column may be unnamed too. Then `index` is the first row of data, and the header is
    // the row above it.
    guard index > 0, case let above = rows[index - 1], !areNames(rows[index]), areNames(above),
      above.width >= width, above.filledCount == width - 1, width > 2
    else { throw ImportError(width == 1 ? .unrecognised : .unclearHeader, at: top.location) }
    return index - 1
  }

  /// The header's cells, with an empty one for each column that it does not name.
  static func cells(of header: Row, above rows: ArraySlice<Row>) -> [String] {
    let width = rows.map(\.cells.count).max() ?? 0
    let names = header.cells.enumerated().map { $0 < width || isName($1) ? $1 : "" }
    return names + repeatElement("", count: header.width - names.count)
  }

  /// The field name for each header cell. A known field keeps the spelling it is known by.
  static func names(of cells: [String], options: ImportOptions) -> [String] {
    let named = options.namedFields + options.namedFields.flatMap { FieldPath($0).parts }
    let known = Dictionary(named.map { (FieldName.key($0), $0) }) { first, _ in first }
    var uses: [String: Int] = [:]
    var taken: Set<String> = []
    return cells.enumerated().map { index, cell in
      let cell = Column.protectedText(cell) ?? cell
      let tidied = known[FieldName.key(cell)] ?? FieldName.tidied(cell)
      let base = tidied.isEmpty ? "column \(index + 1)" : tidied
      while true {
        uses[base, default: 0] += 1
        let name = uses[base] == 1 ? base : "\(base) \(uses[base, default: 0])"
        if taken.insert(name).inserted { return name }
      }
    }
  }

  /// Whether `cell` could name a column. Years do; other numbers, dates and sentences do not.
  private static func isName(_ cell: String) -> Bool {
    if let year = Int(cell) { return (1_800...2_200).contains(year) }
    return cell.utf8.count <= 200 && !cell.hasPrefix("# ") && !cell.hasPrefix("<")
      && !(cell.hasSuffix(".") && cell.split(separator: " ").count > 3)
      && NumberSpelling.readings(of: cell).isEmpty && DateSpelling().readings(of: cell).isEmpty
  }

  /// Whether `row` is clearly a remark above `header`, and not the real header with a few names
  /// missing.
  private static func isRemark(_ row: Row, above header: Row) -> Bool {
    row.filledCount == 1 || row.filledCount * 2 <= header.filledCount
      || row.location.line.map { $0 + 1 } != header.location.line
  }
}
