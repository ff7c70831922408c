/// The order of a search's hits.
public struct SearchOrder: Sendable, Hashable {
  enum Kind: Hashable {
    case typing
    case relevance
    case field(String, isAscending: Bool)
  }

  let kind: Kind

  /// The order for a search field: exact matches before corrected ones, matches in the title before
  /// others, and then by boost.
  public static let typing: SearchOrder = SearchOrder(kind: .typing)

  /// The order for a submitted question over long texts: by BM25, where any word may match.
  public static let relevance: SearchOrder = SearchOrder(kind: .relevance)

  /// By a field, lowest first. Text is in the locale's order, a list counts by its first element,
  /// and records with no value come last.
  public static func ascending(_ field: String) -> SearchOrder {
    SearchOrder(kind: .field(field, isAscending: true))
  }

  /// By a field, highest first. For the boost field this is the fastest order of all.
  public static func descending(_ field: String) -> SearchOrder {
    SearchOrder(kind: .field(field, isAscending: false))
  }

  /// By a property, lowest first.
  public static func ascending<Record: Searchable>(_ field: PartialKeyPath<Record>) -> SearchOrder {
    ascending(Record.schema.name(of: field))
  }

  /// By a property, highest first.
  public static func descending<Record: Searchable>(_ field: PartialKeyPath<Record>) -> SearchOrder
  {
    descending(Record.schema.name(of: field))
  }
}
