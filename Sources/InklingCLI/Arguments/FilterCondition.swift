import Foundation
import Inkling

/// One `--filter`, such as `year>=1970`.
struct FilterCondition: Sendable {
  /// Those of two characters come first, so that `<=` is not taken for `<`.
  private enum Comparison: String, CaseIterable {
    case notEqual = "!="
    case atMost = "<="
    case atLeast = ">="
    case doubleEqual = "=="
    case equal = "="
    case less = "<"
    case greater = ">"
  }

  /// The facet's name.
  var field: String
  private let comparison: Comparison
  private let value: FilterValue

  /// The word that the facet must equal, if that is the test.
  var wantedText: String? { comparison == .equal && value.isWord ? value.text : nil }

  /// Splits `text` at its first comparison, so the value may hold any character.
  init(_ text: String) throws {
    let found = text.indices.lazy.compactMap { index in
      Comparison.allCases.first { text[index...].hasPrefix($0.rawValue) }.map { (index, $0) }
    }
    guard let (index, comparison) = found.first, index > text.startIndex else {
      throw UsageError.invalid(text, for: .filter, expected: "a test such as 'year>=1970'")
    }
    let rest = text[index...].dropFirst(comparison.rawValue.count)
    // Spaces around the comparison are for looks, but `code= 7` may mean its space.
    let isSpaced = text[..<index].last == " "
    field = text[..<index].trimmingCharacters(in: .whitespaces)
    value = FilterValue(String(isSpaced ? rest.drop { $0 == " " } : rest))
    self.comparison = comparison == .doubleEqual ? .equal : comparison
    // A value that is in doubt is wrong usage, and is refused before any file is opened.
    _ = try filter()
  }

  /// The conditions as one filter. Of the `=` on one field any may hold, and all the others must.
  static func filter(for conditions: [Self]) throws -> SearchFilter {
    let choices = Dictionary(grouping: conditions.filter { $0.comparison == .equal }, by: \.field)
    let groups =
      choices.sorted { $0.key < $1.key }.map(\.value)
      + conditions.filter { $0.comparison != .equal }.map { [$0] }
    return .all(of: try groups.map { .any(of: try $0.map { try $0.filter() }) })
  }

  private func filter() throws -> SearchFilter {
    let facet = SearchFilter.field(field)
    return switch comparison {
    case .equal, .doubleEqual: .any(of: value.equals.map { facet == $0 })
    case .notEqual: .all(of: value.equals.map { facet != $0 })
    case .less: try facet < value.limit()
    case .atMost: try facet <= value.limit()
    case .greater: try facet > value.limit()
    case .atLeast: try facet >= value.limit()
    }
  }
}
