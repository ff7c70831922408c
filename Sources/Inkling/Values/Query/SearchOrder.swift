import Foundation

/// The order of a search's hits.
public struct SearchOrder: Sendable, Hashable {
  enum Key: Hashable {
    case typing
    case relevance
    case field(String, isAscending: Bool)
    case distance(String, from: SearchLocation)
    case recent(String, halfLife: TimeInterval)
  }

  /// At least one. Each orders the hits that those before it leave equal.
  let keys: [Key]

  /// Whether a field comes first, so that hits are not in the order of how well they match.
  var isByField: Bool { keys[0].field != nil }

  /// Whether a record needs only one of the query's words.
  var isByRelevance: Bool { keys.contains(.relevance) }

  /// The order for a search field: exact matches before corrected ones, matches in the title before
  /// others, and then by boost.
  public static let typing: SearchOrder = SearchOrder(keys: [.typing])

  /// The order for a submitted question over long texts: by BM25, where any word may match.
  public static let relevance: SearchOrder = SearchOrder(keys: [.relevance])

  /// By a field, lowest first. Text is in the locale's order, a list counts by its first element,
  /// and records with no value come last.
  public static func ascending(_ field: String) -> SearchOrder {
    SearchOrder(keys: [.field(field, isAscending: true)])
  }

  /// By a field, highest first.
  public static func descending(_ field: String) -> SearchOrder {
    SearchOrder(keys: [.field(field, isAscending: false)])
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

  /// By the distance of a location field from a place, the nearest first. Records with no location
  /// come last.
  public static func nearest(_ field: String, to origin: SearchLocation) -> SearchOrder {
    SearchOrder(keys: [.distance(field, from: origin)])
  }

  /// By how well records match and how recent they are, as mail is searched.
  ///
  /// A match is worth half as much for each `halfLife` of its age, by a facet of dates. It is also
  /// halved twice if the title lacks a word, once if the words are not in a row, and once if they are
  /// not as typed.
  public static func recent(_ field: String, halfLife: TimeInterval) -> SearchOrder {
    SearchOrder(keys: [.recent(field, halfLife: halfLife)])
  }

  /// This order, with another for the hits that it leaves equal. The boost comes after both.
  ///
  /// ```swift
  /// query.order = .ascending("genre").then(.descending("year"))
  /// query.order = .ascending("genre").then(.typing)
  /// ```
  ///
  /// Only the first use of a field counts, and only the first of ``typing`` and ``relevance``.
  public func then(_ next: SearchOrder) -> SearchOrder {
    var used = Set(keys.map(\.field))
    return SearchOrder(keys: keys + next.keys.filter { used.insert($0.field).inserted })
  }
}

extension SearchOrder.Key {
  fileprivate var field: String? {
    switch self {
    case .typing, .relevance: nil
    case .field(let name, _), .distance(let name, _), .recent(let name, _): name
    }
  }
}
