/// A table's column, and what its first cells show it to hold.
struct Column {
  enum Kind {
    case text
    /// A column of ids. Whole numbers become integers and everything else stays as written, so
    /// distinct ids stay distinct.
    case id
    case number
    case date
    case bool
  }

  /// What people and spreadsheets put where a number, a date or a truth value is missing.
  private static let placeholders: Set<String> = [
    "-", "–", "—", "?", "n/a", "na", "nan", "null", "none", "nil", "\\n", "#n/a", "#div/0!",
    "#value!", "#ref!", "#name?", "#num!", "#null!",
  ]

  let name: String
  /// Whether the header names the column. One that it does not name is kept only where it has data.
  let isNamed: Bool
  let kind: Kind
  /// The sign that the numbers are written with, such as `$`.
  private var unit: Character?
  /// How the dates are counted, if they are written as numbers.
  private var count: DateCount?
  private let dates: DateSpelling

  /// - Parameter header: The name as the file spells it. Its capitals may mark words, as in
  ///   `createdAt`.
  init(name: String, header: String, cells: [String], options: ImportOptions) {
    (self.name, isNamed) = (name, !header.isEmpty)
    let dates = DateSpelling(isExpected: RoleNames.isDate(header), order: options.dateOrder)
    self.dates = dates
    let values = cells.filter { !$0.isEmpty && !Self.isPlaceholder($0) }
    func mostly(_ test: (String) -> Bool) -> Bool {
      !values.isEmpty && values.count(where: test) * 4 >= values.count * 3
    }
    let hasLeadingZeros = values.contains {
      $0.utf8.count > 1 && $0.hasPrefix("0") && $0.utf8.allSatisfy(\.isDigit)
    }
    let areDiallingCodes = mostly { $0.hasPrefix("+") } && values.allSatisfy { Int($0) ?? -1 > 0 }
    let isSearched = options.text?.contains(name) == true && !options.history.numbers.contains(name)
    if hasLeadingZeros || areDiallingCodes || isSearched {
      kind = .text
    } else if name == options.id?.fieldName ?? "id" {
      kind = mostly { Self.wholeNumber($0) != nil } ? .id : .text
    } else if mostly({ Self.truth($0) != nil }) {
      kind = .bool
    } else if Secrets.isSuggested(by: header)
      || FieldName.words(header).last == "version" && mostly({ Double($0) == nil })
    {
      kind = .text
    } else if mostly({ !dates.readings(of: $0).isEmpty }) {
      kind = .date
    } else if mostly({ Self.number($0) != nil }),
      let count = DateCount.of(values.compactMap(Self.number), named: header)
    {
      (kind, self.count) = (.date, count)
    } else if case let unit = NumberSpelling.unit(of: values),
      mostly({ !NumberSpelling.readings(of: $0, unit: unit).isEmpty })
    {
      (kind, self.unit) = (.number, unit)
    } else {
      // If the user named this column as the boost, it holds numbers even though its first cells
      // are all empty.
      kind = name == options.boost && values.isEmpty ? .number : .text
    }
  }

  /// What to tell the user if the values are not stored as they are written.
  var notice: ImportNotice? {
    (unit.map { "numbers, without its \($0)" } ?? count?.name).map { .read(name, as: $0) }
  }

  /// What a cell means as the column's kind of number or date.
  func readings(of cell: String) -> Readings {
    if kind == .number { return NumberSpelling.readings(of: cell, unit: unit) }
    guard let count, let text = Self.number(cell).flatMap(count.text) else {
      return kind == .date ? dates.readings(of: cell) : Readings()
    }
    return Readings(values: ImportOptions.DateOrder.allCases.map { _ in .text(text) })
  }

  private static func number(_ cell: String) -> Double? { Double(cell.replacing(",", with: ".")) }

  static func isPlaceholder(_ cell: String) -> Bool {
    cell.utf8.count <= 7 && placeholders.contains(cell.lowercased())
  }

  /// The text inside `="007"`. Exports use that formula to stop a spreadsheet from reading a code
  /// as a number.
  static func protectedText(_ cell: String) -> String? {
    guard cell.utf8.first == "=", cell.count > 2, cell.hasPrefix("=\""), cell.hasSuffix("\"")
    else { return nil }
    let pieces = cell.dropFirst(2).dropLast().split(
      separator: "\"\"", omittingEmptySubsequences: false)
    // Any other quote ends the text, as in `="a"&"b"`.
    return pieces.contains { $0.contains("\"") } ? nil : pieces.joined(separator: "\"")
  }

  static func truth(_ cell: String) -> Bool? {
    cell.utf8.count <= 5 ? Bool(cell.lowercased()) : nil
  }

  /// Reads `12`, and the `12.0` that data tools make of it.
  static func wholeNumber(_ cell: String) -> Int64? {
    let digits = cell.hasSuffix(".0") ? String(cell.dropLast(2)) : cell
    return Int64(digits).flatMap { String($0) == digits ? $0 : nil }
  }
}
