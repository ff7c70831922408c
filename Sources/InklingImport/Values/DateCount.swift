import Foundation
import Inkling

/// A way to write a date as one number: a spreadsheet's serial days, or Unix time.
package struct DateCount: Sendable, Hashable {
  /// The days of 1927 to 2099, counted from 30 December 1899.
  private static let serial: DateCount = DateCount(
    perDay: 1, start: -25_569, usual: 10_000...73_050)
  /// The seconds, milliseconds and microseconds of 1979 to 2099.
  private static let unix: [DateCount] = [1, 1e3, 1e6].map { (scale: Double) in
    DateCount(perDay: 86_400 * scale, start: 0, usual: 3e8 * scale...4.1e9 * scale)
  }

  private let perDay: Double
  /// The day on which the count is zero, counted from 1970.
  private let start: Double
  private let usual: ClosedRange<Double>

  /// The representation whose usual range holds all of `numbers`, if the field's name also suggests
  /// dates.
  package static func of(_ numbers: [Double], named name: String) -> DateCount? {
    let counts =
      RoleNames.isDate(name) ? [serial] + unix : RoleNames.isTime(name) ? unix : []
    // Zero is how programs write "never".
    let known = numbers.filter { $0 != 0 }
    return known.isEmpty ? nil : counts.first { known.allSatisfy($0.usual.contains) }
  }

  var name: String { self == Self.serial ? "a spreadsheet's serial dates" : "Unix times" }

  package func number(for date: Date) -> Double {
    (date.timeIntervalSince1970 - start * 86_400) * (perDay / 86_400)
  }

  /// The date in ISO 8601. A spreadsheet's has no zone, and a time of day only if it has a fraction.
  package func text(for number: Double) -> String? {
    guard (0...usual.upperBound).contains(number) else { return nil }
    let isSerial = self == Self.serial
    let micros = Int64(
      isSerial ? (number * 86_400).rounded() * 1e6 : (number * (86_400e6 / perDay)).rounded())
    let whole = Date(timeIntervalSince1970: Double(micros / 1_000_000) + start * 86_400)
    let text = whole.fieldValue.description.dropLast()
    if isSerial { return String(number == number.rounded() ? text.prefix(10) : text) }
    let digits = String(micros % 1_000_000 + 1_000_000).dropFirst().reversed().drop { $0 == "0" }
    return text + (digits.isEmpty ? "" : "." + String(digits.reversed())) + "Z"
  }
}
