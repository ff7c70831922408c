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

  /// The sort keys, of which there is at least one. Each breaks the ties of those before it.
  let keys: [Key]

  /// Whether the first key uses a field: its value, its distance or its age.
  var isByField: Bool { keys[0].field != nil }

  /// Whether any key is relevance, in which case a record needs only one of the query's words.
  var isByRelevance: Bool { keys.contains(.relevance) }

  /// The order for a search field: exact matches before corrected ones, matches in the title before
  /// others, and then by boost.
  public static let typing: SearchOrder = SearchOrder(keys: [.typing])

  /// The order for a submitted question over long texts: by BM25, where any word may match.
  public static let relevance: SearchOrder = SearchOrder(keys: [.relevance])

  /// Orders by a field, lowest first. Text is in the locale's order, a list is ordered by its first
  /// element, and records with no value come last.
  public static func ascending(_ field: String) -> SearchOrder {
    SearchOrder(keys: [.field(field, isAscending: true)])
  }

  /// Orders by a field, highest first.
  public static func descending(_ field: String) -> SearchOrder {
    SearchOrder(keys: [.field(field, isAscending: false)])
  }

  /// Orders by a property, lowest first.
  public static func ascending<Record: Searchable>(_ field: PartialKeyPath<Record>) -> SearchOrder {
    ascending(Record.schema.name(of: field))
  }

  /// Orders by a property, highest first.
  public static func descending<Record: Searchable>(_ field: PartialKeyPath<Record>) -> SearchOrder
  {
    descending(Record.schema.name(of: field))
  }

  /// Orders by the distance of a location field from `origin`, nearest first. Records with no
  /// location come last.
  public static func nearest(_ field: String, to origin: SearchLocation) -> SearchOrder {
    SearchOrder(keys: [.distance(field, from: origin)])
  }

  /// Orders by how well records match and how recent they are, as a mail app does.
  ///
  /// `field` is a facet of dates. A match's score halves for each `halfLife` of its age. The score
  /// is also divided by four if the title lacks a word, by two if the words are not in a row, and
  /// by two if they do not match as typed.
  public static func recent(_ field: String, halfLife: TimeInterval) -> SearchOrder {
    SearchOrder(keys: [.recent(field, halfLife: halfLife)])
  }

  /// Returns this order with its ties broken by `next`. The boost breaks any ties that remain.
  ///
  /// ```swift
  /// query.order = .ascending("genre").then(.descending("year"))
  /// query.order = .ascending("genre").then(.typing)
  /// ```
  ///
  /// A key is dropped if an earlier key uses the same field. Likewise, only the first of ``typing``
  /// and ``relevance`` is kept.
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
