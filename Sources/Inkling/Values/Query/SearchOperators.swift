/// The operators that a query's text may use: `field:value` and `OR`.
///
/// ```swift
/// var query = SearchQuery("from:anna kayak OR canoe")
/// query.operators = .excluding(["account"])
/// ```
///
/// What is not allowed is searched for as plain text. An operator can only narrow what the query's
/// own filter and fields allow.
public struct SearchOperators: Sendable, Hashable, Codable {
  let isEnabled: Bool
  let excludedFields: Set<String>

  /// `OR`, and the name of any facet or searched text field.
  public static let all: SearchOperators = excluding([])

  /// Only quotes and the minus have a meaning.
  public static let none: SearchOperators = SearchOperators(isEnabled: false, excludedFields: [])

  /// All but the names of some fields.
  public static func excluding(_ fields: Set<String>) -> SearchOperators {
    SearchOperators(isEnabled: true, excludedFields: fields)
  }

  /// Those of some fields that a text may name.
  func reachable(among fields: [String]) -> [String] {
    isEnabled ? fields.filter { !excludedFields.contains($0) } : []
  }
}
