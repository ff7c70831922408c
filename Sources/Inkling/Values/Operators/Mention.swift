import Foundation

/// A `field:value` in a query's text, or a `#value` in a search field.
struct Mention: Sendable {
  /// Where it is, with the delimiter and the space after it.
  let range: Range<String.Index>
  /// Where its value is, with any quotes.
  let valueRange: Range<String.Index>
  /// The field that it names, or `nil` if it starts with the trigger.
  let field: String?
  let value: String
  let isExcluded: Bool
  let isFinished: Bool

  /// What it asks of a facet, but for its minus. It is `nil` until there is a value.
  ///
  /// The value is read in every way that it can be, as text, as a number and as a date. Each reading
  /// passes only values of its own kind, so the facet's kind need not be known.
  func filter(on clock: WallClock) -> SearchFilter? {
    let hasValue = value.contains { !$0.isWhitespace && !TypedRange.signs.contains($0) }
    guard let field, isFinished || hasValue else { return nil }
    let (range, isExact) = (TypedRange(value), value.first == "=")
    let text = isExact ? String(value.dropFirst()) : value
    // A filter would read a date in UTC, and not by the user's clock.
    let spellings = [value, text, text.asNumber, Bool(text.lowercased())?.description ?? text]
      .filter { FieldValue.text($0).date == nil }
    var readings = [SearchFilter.field(field).isAny(of: Set(spellings).sorted())]
    if range.isSingle, !isExact {
      readings.append(SearchFilter(.field(field, .hasWords(value, isFinished: isFinished))))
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
