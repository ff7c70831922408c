import Foundation

/// A comparison or a range as it is typed after a facet's name: `>1000`, `<=2.5`, `10..20`.
struct TypedRange {
  /// One end of the range.
  private struct End {
    let text: Substring
    /// Whether what the text stands for, be it a whole day or year, is inside the range.
    let isIncluded: Bool
  }

  /// The characters of a comparison.
  static let signs: String = "<>=≤≥"

  /// Whether it names one value, and is no comparison.
  private(set) var isSingle: Bool = false
  private var lower: End?
  private var upper: End?

  /// A text without signs or dots is the range from itself to itself.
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

  /// The filter for the range, if each of its ends stands for something.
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

  /// How a token shows the range.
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
  /// The same place, as a bound of what lies on its other side.
  fileprivate var flipped: Self {
    Self(value: value, isIncluded: !isIncluded, secondsFromUTC: secondsFromUTC)
  }
}
