/// The rows of an array that a query matches, in order.
struct RowListing: Sendable {
  var rows: [Int] = []
  /// For a query with a grouping, the group of each row in ``rows``.
  var groups: [FacetCount] = []
  /// The number of matches. It is more than `rows.count` if a group has more matches than it lists.
  var total: Int = 0
  /// What highlighting needs to know about the query. It is `nil` for the result of a literal scan.
  var interpretation: Interpretation?
  var correction: String?
}

extension RowListing {
  /// Lists the rows that have a query's text literally, in the array's order.
  @concurrent
  init(scanning table: RowTable, for query: SearchQuery) async throws {
    let rows = try LiteralScan.rows(matching: query, in: table)
    self.init(rows: rows, total: rows.count)
  }
}

extension SearchQuery {
  var isBlank: Bool { text.allSatisfy(\.isWhitespace) }

  /// Whether the query filters or groups, which a literal scan cannot do without the index.
  var needsFacets: Bool { filter != .all || grouping != nil }

  /// Whether the answer is simply the whole array, in its own order.
  var listsEveryRow: Bool {
    isBlank && !needsFacets && promoted == nil && !order.isByField
  }

  func searches(_ field: FieldInfo) -> Bool {
    field.isText && fields?.contains(field.name) != false
  }
}
