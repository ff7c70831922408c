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
    guard let field, isFinished || !value.allSatisfy(TypedRange.signs.contains) else { return nil }
    let (range, isExact) = (TypedRange(value), value.first == "=")
    let text = isExact ? String(value.dropFirst()) : value
    let spellings = [value, text, text.asNumber, Bool(text.lowercased())?.description ?? text]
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
}
