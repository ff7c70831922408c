import Inkling

/// What a keystroke asks for, besides the 20 best records. The peers are timed on the same.
enum Ask: String, CaseIterable, Decodable, Sendable {
  /// Nothing else.
  case typing
  /// The exact total, and counts by `kind`.
  case counts
  /// The hits in the order of their titles.
  case title
  /// Only records whose `length` is from 300 to 399.
  case range
  /// Any word may match, by BM25.
  case relevance

  func applied(to query: SearchQuery) -> SearchQuery {
    var query = query
    switch self {
    case .typing: break
    case .counts: query.countedFacets = ["kind"]
    case .title: query.order = .ascending("title")
    case .range: query.filter = .field("length") >= 300 && .field("length") <= 399
    case .relevance: query.order = .relevance
    }
    return query
  }
}
