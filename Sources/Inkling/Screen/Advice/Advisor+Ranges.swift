import Foundation

/// How `size:>1000` and `edited:2024-03` become tokens.
extension Advisor {
  /// The token for a mention that compares a facet with numbers or dates, or that names a period.
  func rangeToken(for mention: Mention) throws -> SearchToken? {
    guard let field = mention.field, try !holds(text: mention.value, in: field) else { return nil }
    let range = TypedRange(mention.value)
    var filter = range.filter(field: field) { ValueSpan(date: $0, on: clock) }
    // The facet's values tell whether `2024` is a year or a number.
    if try filter == nil || !holdsDates(field) {
      let numbers = range.filter(field: field, reading: ValueSpan.init(number:))
      filter = range.isSingle ? nil : numbers ?? filter
    }
    return filter.map { SearchToken(range.label(field: field), filter: $0) }
  }

  /// The token for a mention that equals no value, but matches some by their words.
  func wordsToken(for mention: Mention) throws -> SearchToken? {
    guard let filter = mention.filter(on: clock),
      try cache.counts(for: SearchQuery(), within: state.baseFilter && filter, in: snapshot).total
        > 0
    else { return nil }
    return SearchToken(mention.value, filter: filter)
  }

  private var clock: WallClock {
    WallClock(now: configuration.now, timeZone: configuration.timeZone)
  }

  private func holds(text: String, in field: String) throws -> Bool {
    try snapshot.labels.code(of: text, field: snapshot.layout.position(ofFacet: field)) != nil
  }

  private func holdsDates(_ field: String) throws -> Bool {
    let isDate: SearchFilter = .field(field) >= FieldValue.date(.distantPast)
    return try cache.counts(for: SearchQuery(), within: isDate, in: snapshot).total > 0
  }
}

extension String {
  /// The signs and decimal numbers in the text. Matching a label ignores punctuation, so these are
  /// compared separately: `>15`, `-15` and `1.5` must not match `15`.
  var arithmetic: [Substring] {
    withoutThousandsCommas.matches(of: /[<>≤≥]=?|^[-−](?=\d)|\d*[.,]\d+|\.\.|…/)
      .map(\.output)
  }
}
