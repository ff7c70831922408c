import Foundation
import Inkling
import InklingImport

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

  var field: String
  private let comparison: Comparison
  private let text: String
  /// The number, date or truth value that the text spells, as an import would have stored it.
  private let meaning: FieldValue?

  /// The text that the facet must equal, if that is the test.
  var wantedText: String? { comparison == .equal && meaning == nil ? text : nil }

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
    self.text = String(isSpaced ? rest.drop { $0 == " " } : rest)
    let meanings = Spelling.meanings(of: self.text)
    // The point in 1.234 is a decimal point on a command line, whatever a table makes of it.
    let isPlain = Double(self.text) != nil
    let isRange = ![.equal, .doubleEqual, .notEqual].contains(comparison)
    let isDoubtful = meanings.count > 1 && !isPlain
    if isDoubtful, isRange {
      throw UsageError.invalid(
        self.text, for: .filter, expected: meanings.map(\.description).joined(separator: " or "))
    }
    meaning = isDoubtful ? nil : meanings.first
    self.comparison = comparison == .doubleEqual ? .equal : comparison
  }

  /// The conditions as one filter. Of the `=` on one field any may hold, and all the others must.
  static func filter(for conditions: [Self]) -> SearchFilter {
    let choices = Dictionary(grouping: conditions.filter { $0.comparison == .equal }, by: \.field)
    return .all(
      of: choices.sorted { $0.key < $1.key }.map { .any(of: $0.value.map(\.filter)) }
        + conditions.filter { $0.comparison != .equal }.map(\.filter))
  }

  private var filter: SearchFilter {
    let facet = SearchFilter.field(field)
    let isEqual = SearchFilter.any(
      of: [.text(text), meaning].compactMap(\.self).map { facet == $0 })
    // As text, the limit also compares with a facet that holds text.
    let value = FieldValue.text(Double(text) == nil ? meaning?.description ?? text : text)
    return switch comparison {
    case .equal, .doubleEqual: isEqual
    case .notEqual: !isEqual
    case .less: facet < value
    case .atMost: facet <= value
    case .greater: facet > value
    case .atLeast: facet >= value
    }
  }
}
