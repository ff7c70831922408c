import Foundation

/// A comparison or a range as it is typed after a facet's name: `>1000`, `<=2.5`, `10..20`.
struct TypedRange {
  /// One end of the range.
  private struct End {
    let text: Substring
    /// Whether the range includes this end. An end such as `2024` is in or out as a whole year.
    let isIncluded: Bool
  }

  /// The characters of a comparison.
  static let signs: String = "<>=≤≥"

  /// Whether the text is one value, and not a comparison or a range.
  private(set) var isSingle: Bool = false
  private var lower: End?
  private var upper: End?

  /// Parses `text`. A single value such as `5` is read as the range `5..5`.
  init(_ text: String) {
    func end(_ text: Substring, isIncluded: Bool = true) -> End? {
      let text = text.drop(while: \.isWhitespace)
      return text.isEmpty ? nil : End(text: text, isIncluded: isIncluded)
    }
    let sign = text.prefix(while: Self.signs.contains)
    let rest = text[sign.endIndex...]
    switch sign {
    case ">": lower = end(rest, isIncluded: false)
    case ">=", "≥": lower = end(rest)
    case "<": upper = end(rest, isIncluded: false)
    case "<=", "≤": upper = end(rest)
    case "", "=":
      // A keyboard may turn three dots into an ellipsis.
      let dots = ["...", "..<", "..", "…"].lazy.compactMap { rest.firstRange(of: $0) }.first
      isSingle = dots == nil
      lower = end(dots.map { rest[..<$0.lowerBound] } ?? rest)
      upper = dots.map { end(rest[$0.upperBound...], isIncluded: rest[$0].last != "<") } ?? lower
    default: break
    }
  }

  /// Whether it bounds values on one side only.
  var isComparison: Bool { (lower == nil) != (upper == nil) }

  /// The filter for the range, with each end parsed by `span`. It is `nil` if an end does not
  /// parse.
  func filter(field: String, reading span: (String) -> ValueSpan?) -> SearchFilter? {
    if isSingle, let ago = lower.flatMap({ span(String($0.text)) }), ago.isTimeAgo {
      return SearchFilter(.field(field, .isBetween(ago.start, nil)))
    }
    let from = lower.flatMap { end in
      span(String(end.text)).map { end.isIncluded ? $0.start : $0.end.flipped }
    }
    let to = upper.flatMap { end in
      span(String(end.text)).map { end.isIncluded ? $0.end : $0.start.flipped }
    }
    guard (from == nil, to == nil) == (lower == nil, upper == nil), from != nil || to != nil else {
      return nil
    }
    return SearchFilter(.field(field, .isBetween(from, to)))
  }

  /// The label of a token for the range, such as `size ≥ 1000`.
  func label(field: String) -> String {
    switch (lower, upper) {
    case (nil, nil): field
    case (let lower?, nil): "\(field) \(lower.isIncluded ? "≥" : ">") \(lower.text)"
    case (nil, let upper?): "\(field) \(upper.isIncluded ? "≤" : "<") \(upper.text)"
    case (let lower?, _) where isSingle: "\(field) \(lower.text)"
    case (let lower?, let upper?):
      upper.isIncluded
        ? "\(field) \(lower.text) – \(upper.text)" : "\(lower.text) ≤ \(field) < \(upper.text)"
    }
  }
}

extension SearchFilter.Bound {
  /// The same bound with its inclusion reversed. That turns the end of a span into the start of
  /// what follows it: `>2024` begins where 2024 ends.
  fileprivate var flipped: Self {
    Self(value: value, isIncluded: !isIncluded, secondsFromUTC: secondsFromUTC)
  }
}
