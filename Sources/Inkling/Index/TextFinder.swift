import Foundation
import InklingText

/// Finds and replaces a string within one text, as a find bar does. It needs no index.
///
/// ```swift
/// let finder = TextFinder("cafe")
/// finder.ranges(in: "Café or CAFE?").count  // 2
/// finder.replacingAll(in: "Café or CAFE?", with: "tea")  // "tea or tea?"
/// ```
///
/// It ignores accents and width just as an index does, but takes its string literally: there are no
/// typos, and spaces and punctuation count. Each call takes time in proportion to the text.
public struct TextFinder: Sendable, Hashable {
  /// What to look for. An empty string is found nowhere.
  public var target: String
  /// Whether capitals and small letters differ.
  public var isCaseSensitive: Bool
  /// Whether a match must begin and end at the edges of words.
  public var matchesWholeWords: Bool
  /// The language whose letters to respect, such as Swedish å.
  public var locale: Locale

  /// Creates a finder.
  public init(
    _ target: String, isCaseSensitive: Bool = false, matchesWholeWords: Bool = false,
    locale: Locale = .current
  ) {
    self.target = target
    self.isCaseSensitive = isCaseSensitive
    self.matchesWholeWords = matchesWholeWords
    self.locale = locale
  }

  /// The range of every match, in order. The ranges do not overlap.
  public func ranges(in text: String) -> [Range<String.Index>] {
    SubstringSearch(
      rules: TextRules(locale: locale.identifier), isCaseSensitive: isCaseSensitive,
      matchesWholeWords: matchesWholeWords
    )
    .ranges(of: target, in: text)
  }

  /// The text with every match marked.
  public func highlight(in text: String) -> Highlight {
    Highlight(text: text, ranges: ranges(in: text))
  }

  /// The first match that starts at or after `index`, wrapping around to the first of all.
  ///
  /// - Complexity: It searches the whole text, so use ``ranges(in:)`` or ``replacingAll(in:with:)``
  ///   to go through every match.
  public func next(in text: String, from index: String.Index) -> Range<String.Index>? {
    let ranges = ranges(in: text)
    return ranges.first { $0.lowerBound >= index } ?? ranges.first
  }

  /// The last match that ends at or before `index`, wrapping around to the last of all.
  ///
  /// - Complexity: It searches the whole text, so use ``ranges(in:)`` or ``replacingAll(in:with:)``
  ///   to go through every match.
  public func previous(in text: String, from index: String.Index) -> Range<String.Index>? {
    let ranges = ranges(in: text)
    return ranges.last { $0.upperBound <= index } ?? ranges.last
  }

  /// Replaces the match that ``next(in:from:)`` finds.
  ///
  /// - Returns: The end of the replacement, from which to go on, or `nil` if there was no match.
  /// - Complexity: It searches the whole text, so use ``ranges(in:)`` or ``replacingAll(in:with:)``
  ///   to go through every match.
  @discardableResult
  public func replaceNext(
    in text: inout String, from index: String.Index, with replacement: String
  ) -> String.Index? {
    guard let range = next(in: text, from: index) else { return nil }
    let end =
      text.utf8.distance(from: text.startIndex, to: range.lowerBound) + replacement.utf8.count
    text.replaceSubrange(range, with: replacement)
    return text.utf8.index(text.startIndex, offsetBy: end)
  }

  /// The text with every match replaced.
  public func replacingAll(in text: String, with replacement: String) -> String {
    var result = ""
    var cursor = text.startIndex
    for range in ranges(in: text) {
      result += text[cursor..<range.lowerBound]
      result += replacement
      cursor = range.upperBound
    }
    return result + text[cursor...]
  }
}
