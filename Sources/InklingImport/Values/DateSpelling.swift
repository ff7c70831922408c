import Foundation
import Inkling

/// Reads dates as spreadsheets and people write them. The result is ISO 8601 text, which keeps a
/// plain day distinct from a moment in time, and passes through JSON unchanged.
struct DateSpelling {
  private static let months: [String] = {
    var calendar = Calendar(identifier: .gregorian)
    calendar.locale = Locale(identifier: "en_US_POSIX")
    return calendar.monthSymbols.map { $0.lowercased() }
  }()

  /// Whether the field is known to hold dates. Otherwise `1.2.10` is a version, and `20310418` a code.
  var isExpected: Bool = false
  var order: ImportOptions.DateOrder?

  /// What `cell` means with the month first, the day first and the year first.
  func readings(of cell: String) -> Readings {
    guard (6...48).contains(cell.utf8.count) else { return Readings() }
    var rest = Array(cell.utf8)[...]
    func part() -> String {
      let isNumber = rest.first?.isDigit == true
      return String(decoding: rest.take { isNumber ? $0.isDigit : $0.isLetter }, as: UTF8.self)
    }
    func gap() -> String {
      String(decoding: rest.take { " -/.,".utf8.contains($0) }, as: UTF8.self)
    }
    let (first, separator, second, laterSeparator, third) = (part(), gap(), part(), gap(), part())
    guard let time = TimeSpelling(rest) else { return Readings() }

    func date(_ year: String, _ month: String, _ day: String) -> FieldValue? {
      // Two digits stand for a year from 1969 to 2068, as in POSIX.
      let century = year.utf8.count != 2 ? "" : year < "69" ? "20" : "19"
      return time.text(on: "\(century)\(year)-\(month.padded)-\(day.padded)").map { .text($0) }
    }
    func always(_ value: FieldValue?) -> Readings { Readings(values: [value, value, value]) }

    if isExpected, cell.utf8.count == 8, first == cell {
      return always(
        date("\(cell.prefix(4))", "\(cell.dropFirst(4).prefix(2))", "\(cell.suffix(2))"))
    }
    guard Int(third) != nil else { return Readings() }
    if let month = Self.month(named: first) { return always(date(third, month, second)) }
    if let month = Self.month(named: second) { return always(date(third, month, first)) }
    guard separator == laterSeparator, ["-", "/", "."].contains(separator) else {
      return Readings()
    }
    let isShort = third.utf8.count <= 2
    if first.utf8.count == 4 || (isShort && order == .yearFirst) {
      return always(date(first, second, third))
    }
    let (monthFirst, dayFirst) = (date(third, first, second), date(third, second, first))
    let isPadded = first.utf8.count == 2 && second.utf8.count == 2
    switch separator {
    case ".": return !isShort || isExpected || isPadded ? always(dayFirst) : Readings()
    case "-" where isShort:
      return Readings(values: isExpected ? [monthFirst, dayFirst, date(first, second, third)] : [])
    default: return Readings(values: [monthFirst, dayFirst, nil])
    }
  }

  private static func month(named name: String) -> String? {
    guard name.utf8.count >= 3, name.utf8.first?.isLetter == true else { return nil }
    return months.firstIndex { $0.hasPrefix(name.lowercased()) }.map { String($0 + 1) }
  }
}

extension String {
  /// The digits with a zero before them if there is only one.
  var padded: String { utf8.count == 1 ? "0" + self : self }
}
