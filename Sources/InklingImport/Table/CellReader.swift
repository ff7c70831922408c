import Inkling

/// Gives cells their types. A cell that does not fit its column stays text, so nothing is lost.
struct CellReader {
  private var numbers: Custom
  private var dates: Custom
  /// Whether cells are separated by semicolons. That suggests a locale with a decimal comma, where
  /// `1.234` is over a thousand.
  private let usesSemicolons: Bool
  /// The columns in which a cell did not fit. Only the first such cell of each is reported.
  private var unevenColumns: Set<String> = []
  private(set) var notices: [ImportNotice] = []

  init(delimiter: UInt8?, options: ImportOptions) {
    (numbers, dates) = (Custom(stated: options.decimalMark), Custom(stated: options.dateOrder))
    usesSemicolons = delimiter == ";"
  }

  /// Learns the table's decimal mark or date order from a cell, before any cell is converted.
  mutating func observe(_ cell: String, in column: Column) {
    if column.kind == .number { numbers.observe(column.readings(of: cell)) }
    if column.kind == .date { dates.observe(column.readings(of: cell)) }
  }

  mutating func value(of cell: String, in column: Column, at location: Location) throws
    -> FieldValue
  {
    if cell.isEmpty { return .null }
    if let text = Column.protectedText(cell) { return text.isEmpty ? .null : .text(text) }
    switch column.kind {
    case .text:
      return .text(cell)
    case .id:
      return Column.wholeNumber(cell).map { .integer($0) } ?? .text(cell)
    case .bool:
      if let truth = Column.truth(cell) { return .bool(truth) }
    case .number:
      let readings = column.readings(of: cell)
      if readings.isEmpty { break }
      let presumesPoint = !usesSemicolons && !cell.utf8.contains { $0 == "," }
      if let value = numbers.value(of: readings, presumesFirst: presumesPoint) { return value }
      throw ImportError(.ambiguousNumber(cell, column: column.name), at: location)
    case .date:
      let readings = column.readings(of: cell)
      if readings.isEmpty { break }
      if let value = dates.value(of: readings) { return value }
      throw ImportError(.ambiguousDate(cell, column: column.name), at: location)
    }
    if Column.isPlaceholder(cell) { return .null }
    if unevenColumns.insert(column.name).inserted {
      notices.append(.keptAsText(cell, column: column.name, at: location))
    }
    return .text(cell)
  }
}
