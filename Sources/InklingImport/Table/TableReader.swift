import Inkling

/// Reads CSV, TSV and their relatives: one record for each row below the header.
struct TableReader: RecordReader {
  private static let totalLabels: Set<String> = [
    "total", "totals", "grand total", "sum", "summe", "gesamt", "somme", "suma", "totaal", "totale",
  ]

  private var scanner: RowScanner
  private var cells: CellReader
  private var columns: [Column] = []
  /// Rows that have been scanned and not yet handed out.
  private var waiting: ArraySlice<Row> = []
  private var remarks: [ImportNotice] = []

  init(_ cursor: TextCursor, options: ImportOptions) throws {
    var cursor = cursor
    let declared = try Delimiter.declared(at: &cursor)
    if let line = options.headerLine {
      while cursor.line < line, try cursor.peek() != nil { cursor.advance() }
    }
    let delimiter = try options.delimiter ?? declared ?? Delimiter.guessed(at: &cursor)
    scanner = RowScanner(cursor, delimiter: delimiter)
    cells = CellReader(delimiter: delimiter, options: options)

    let end = cursor.offset + ImportLimits.previewBytes
    while waiting.count <= ImportLimits.previewRecords, scanner.cursor.offset < end,
      let row = try scanner.next()
    {
      waiting.append(row)
    }
    let hasHeader = options.columns == nil || options.headerLine != nil
    let written = hasHeader ? try takeHeader(options) : nil
    let header = options.columns ?? written.map { Header.cells(of: $0, above: waiting) } ?? []
    if waiting.count <= ImportLimits.previewRecords, try scanner.cursor.peek() == nil {
      dropTotals(width: header.count { !$0.isEmpty })
    }
    columns = Header.names(of: header, options: options).enumerated().map { index, name in
      let sample = waiting.compactMap { $0.cells.dropFirst(index).first }
      let column = Column(name: name, header: header[index], cells: sample, options: options)
      for cell in sample { cells.observe(cell, in: column) }
      return column
    }
    if let written, couldBeList(under: written, options: options) {
      remarks.append(.assumed(header: written.location))
    }
    remarks += columns.compactMap(\.notice)
  }

  var bytesRead: Int { scanner.cursor.bytesRead }

  var notices: [ImportNotice] { remarks + cells.notices }

  mutating func next() throws -> Record? {
    // One row is held back, because only the last can be a row of totals.
    while waiting.count < 2 {
      guard let row = try scanner.next() else {
        dropTotals(width: columns.count(where: \.isNamed))
        break
      }
      waiting = (Array(waiting) + [row])[...]
    }
    guard let row = waiting.popFirst() else { return nil }
    // In a row that is wider than the header, a stray delimiter may have pushed a cell under a
    // trailing unnamed column, so only the named ones may be filled.
    let room =
      row.width > columns.count ? (columns.lastIndex(where: \.isNamed) ?? 0) + 1 : row.width
    guard row.cells.count <= room else {
      throw ImportError(.extraCells(found: row.cells.count, columns: room), at: row.location)
    }
    var fields = [String: FieldValue](minimumCapacity: columns.count)
    for (index, column) in columns.enumerated() {
      let cell = index < row.cells.count ? row.cells[index] : ""
      guard column.isNamed || !cell.isEmpty else { continue }
      fields[column.name] = try cells.value(of: cell, in: column, at: row.location)
    }
    return Record(fields: fields, location: row.location, origin: .row)
  }

  /// Removes the header and whatever is above it from the waiting rows, and returns it.
  private mutating func takeHeader(_ options: ImportOptions) throws -> Row? {
    let rows = Array(waiting)
    guard let top = rows.first else { return nil }
    let index =
      options.headerLine == nil ? try Header.index(in: rows, from: top, options: options) : 0
    if index > 0 { remarks.append(.skippedAbove(header: rows[index].location)) }
    waiting = rows[(index + 1)...]
    return rows[index]
  }

  /// Whether the file could be a plain list whose first line was mistaken for a header. A list
  /// looks like a table with one column, or with two if its lines are like "Crane, Edith".
  private func couldBeList(under header: Row, options: ImportOptions) -> Bool {
    guard options.headerLine == nil, options.text == nil else { return false }
    return header.cells.count == 1
      || (options.format == nil && columns.allSatisfy { $0.kind == .text }
        && !options.confirmsHeader(header.cells, of: header.location.source))
  }

  /// Drops the last row if it is a row of totals: a label such as "Total", then only numbers and at
  /// least one empty cell.
  private mutating func dropTotals(width: Int) {
    guard let row = waiting.last, case let filled = row.cells.filter({ !$0.isEmpty }),
      filled.count > 1, filled.count < width,
      Self.totalLabels.contains(filled[0].lowercased().filter { $0 != ":" }),
      filled.dropFirst().allSatisfy({ !NumberSpelling.readings(of: $0).isEmpty })
    else { return }
    waiting.removeLast()
    remarks.append(.skipped(totals: row.location))
  }
}
