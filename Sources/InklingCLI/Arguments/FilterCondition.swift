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

  private var field: String
  private let comparison: Comparison
  private let value: FieldValue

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
    value = .text(String(isSpaced ? rest.drop { $0 == " " } : rest))
    self.comparison = comparison == .doubleEqual ? .equal : comparison
  }

  /// The conditions as one filter. Of the `=` on one field any may hold, and all the others must.
  static func filter(for conditions: [Self], naming name: (String) -> String) -> SearchFilter {
    let conditions = conditions.map { condition in
      var condition = condition
      condition.field = name(condition.field)
      return condition
    }
    let choices = Dictionary(grouping: conditions.filter { $0.comparison == .equal }, by: \.field)
    return .all(
      of: choices.sorted { $0.key < $1.key }.map { .any(of: $0.value.map(\.filter)) }
        + conditions.filter { $0.comparison != .equal }.map(\.filter))
  }

  private var filter: SearchFilter {
    let facet = SearchFilter.field(field)
    return switch comparison {
    case .equal, .doubleEqual: facet == value
    case .notEqual: facet != value
    case .less: facet < value
    case .atMost: facet <= value
    case .greater: facet > value
    case .atLeast: facet >= value
    }
  }
}
