/// The rows of an array that a query matches, in order.
struct RowListing: Sendable {
  var rows: [Int] = []
  /// For a query with a grouping, the group of each of those.
  var groups: [FacetCount] = []
  /// The number of matches, which is more than that of the rows if a group has been cut short.
  var total: Int = 0
  /// It is `nil` if the text was only sought literally.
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
  /// Whether only the index can tell which rows are listed, or under which heading.
  var needsFacets: Bool { filter != .all || grouping != nil }

  /// Whether it lists an array as it is.
  var listsEveryRow: Bool {
    text.isEmpty && !needsFacets && promoted == nil && !order.isByField
  }

  func searches(_ field: FieldInfo) -> Bool {
    field.isText && fields?.contains(field.name) != false
  }
}
