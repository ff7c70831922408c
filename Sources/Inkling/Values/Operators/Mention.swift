import Foundation

/// A `field:value` in a query's text, or a `#value` in a search field.
struct Mention: Sendable {
  /// The range of the whole mention, including any delimiter and spaces after it.
  let range: Range<String.Index>
  /// The range of the value, including any quotes.
  let valueRange: Range<String.Index>
  /// The field that it names, or `nil` if it starts with the trigger character, as `#value` does.
  let field: String?
  let value: String
  let isExcluded: Bool
  let ending: SearchFilter.Ending

  var isFinished: Bool { ending != .open }

  /// The filter that the mention stands for, ignoring any leading minus. It is `nil` if the mention
  /// names no field, or if its value has yet to be typed.
  ///
  /// The filter ORs every possible reading of the value: as text, as a number and as a date. Each
  /// reading passes only values of its own kind, so the facet's type need not be known.
  func filter(on clock: WallClock) -> SearchFilter? {
    let hasValue = value.contains { !$0.isWhitespace && !TypedRange.signs.contains($0) }
    guard let field, isFinished || hasValue else { return nil }
    let (range, isExact) = (TypedRange(value), value.first == "=")
    let text = isExact ? String(value.dropFirst()) : value
    // Dates are left to the range below. An equality test would read them in UTC, and not in the
    // user's time zone.
    let spellings = [value, text, text.asNumber, Bool(text.lowercased())?.description ?? text]
      .filter { FieldValue.text($0).date == nil }
    var readings = [SearchFilter.field(field).isAny(of: Set(spellings).sorted())]
    if range.isSingle, !isExact {
      readings.append(SearchFilter(.field(field, .hasWords(value, ending: ending))))
    } else if let numbers = range.filter(field: field, reading: ValueSpan.init(number:)) {
      readings.append(numbers)
    }
    let dates = range.filter(field: field) {
      ValueSpan(date: $0, on: clock) ?? (isFinished ? nil : ValueSpan(startOfDate: $0, on: clock))
    }
    return .any(of: readings + (dates.map { [$0] } ?? []))
  }

  /// Whether it bounds a facet on one side only, as `>500` and `7d` do.
  func isComparison(on clock: WallClock) -> Bool {
    TypedRange(value).isComparison || ValueSpan(date: value, on: clock)?.isTimeAgo == true
  }
}
