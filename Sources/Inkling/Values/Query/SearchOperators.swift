/// The operators that a query's text may use: `field:value` and `OR`.
///
/// ```swift
/// var query = SearchQuery("from:anna kayak OR canoe")
/// query.operators = .excluding(["account"])
/// ```
///
/// An operator that is not allowed is searched for as plain text. An operator can narrow a search,
/// but can never reach past the query's own filter and fields.
public struct SearchOperators: Sendable, Hashable, Codable {
  let isEnabled: Bool
  let excludedFields: Set<String>

  /// Allows `OR`, and `field:value` for any facet or searched text field.
  public static let all: SearchOperators = excluding([])

  /// Allows no operators. Quotes and a leading minus keep their meaning.
  public static let none: SearchOperators = SearchOperators(isEnabled: false, excludedFields: [])

  /// Allows `OR`, and `field:value` for every field but the given ones.
  public static func excluding(_ fields: Set<String>) -> SearchOperators {
    SearchOperators(isEnabled: true, excludedFields: fields)
  }

  /// The subset of `fields` that a text may use in `field:value`.
  func reachable(among fields: [String]) -> [String] {
    isEnabled ? fields.filter { !excludedFields.contains($0) } : []
  }
}
