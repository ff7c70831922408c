import InklingText

/// The markup that a text field is written in.
///
/// ```swift
/// .text("body", \.body, markup: .html)
/// ```
///
/// Only what a reader would see is searched, and is the text of the field's highlights. The record
/// is stored as it was given.
public enum TextMarkup: String, Sendable, Hashable, Codable, CaseIterable {
  /// Tags, attributes, comments, scripts and styles are left out, and entities are decoded.
  case html
  /// Formatting marks, the addresses of links and any HTML tags are left out.
  case markdown

  private func plainText(of source: String, tracksOrigins: Bool = false) -> VisibleText {
    switch self {
    case .html: VisibleText(html: source, tracksOrigins: tracksOrigins)
    case .markdown: VisibleText(markdown: source, tracksOrigins: tracksOrigins)
    }
  }

  /// A value with the markup removed from each of its texts.
  func removed(from value: FieldValue) -> FieldValue {
    switch value {
    case .list(let values): .list(values.map(removed(from:)))
    case .text, .object: .text(plainText(of: value.description).text)
    default: value
    }
  }

  /// Maps ranges in the plain text of `value` to ranges in its original markup. Both are in UTF-8
  /// bytes. The texts of a list are treated as one text, joined by ", ".
  package func storedRanges(of highlight: [Range<Int>], in value: FieldValue) -> [Range<Int>] {
    var (ranges, rest, plainStart, start) = ([Range<Int>](), highlight[...], 0, 0)
    for text in value.texts where !rest.isEmpty {
      let plain = plainText(of: text, tracksOrigins: true)
      let end = plainStart + plain.text.utf8.count
      while let range = rest.first, range.lowerBound < end {
        let own = range.clamped(to: plainStart..<end)
        ranges += plain.origins(of: own.lowerBound - plainStart..<own.upperBound - plainStart)
          .map { start + $0.lowerBound..<start + $0.upperBound }
        rest.removeFirst()
      }
      (plainStart, start) = (end + 2, start + text.utf8.count + 2)
    }
    return ranges
  }
}
