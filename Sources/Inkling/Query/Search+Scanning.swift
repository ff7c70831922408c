import InklingSQLite

extension Search {
  /// A record that a scan has reached.
  struct Visit {
    let rank: Rank
    /// Filled in only if the scan asked for facets or had to test them.
    let facets: FacetRow
    /// Lower is better. Filled in only if the scan asked for scores.
    let score: Double
  }

  /// Visits in rank order, while `body` returns true, the records in `match` that are not excluded
  /// and that pass a filter: by default, the query's.
  func scan(
    _ match: Match, filter: FilterPlan? = nil, readsFacets: Bool = false, scores: Bool = false,
    _ body: (Visit) throws -> Bool
  ) throws {
    let filter = filter ?? self.filter
    let match = Match.all(of: [match, filter.match]).without(excluded)
    guard !match.isNothing, let ranks = filter.ranks else { return }
    let readsFacets = readsFacets || filter.rest != nil
    let layout = snapshot.layout
    let weights = scores ? layout.textFields.map { "\(layout.fields[$0].weight)" } + ["0"] : []
    let sql =
      !readsFacets && !scores
      ? "SELECT rowid FROM terms WHERE terms MATCH ?1 AND rowid BETWEEN ?2 AND ?3"
      : """
      SELECT terms.rowid, \(scores ? "bm25(terms, \(weights.joined(separator: ", ")))" : "0")
        \(readsFacets ? ", facets FROM terms CROSS JOIN facets ON facets.rank = terms.rowid" : "FROM terms")
      WHERE terms MATCH ?1 AND terms.rowid BETWEEN ?2 AND ?3
      """
    let values: [SQLValue] = [
      .utf8(match.expression), .integer(ranks.lowerBound.rawValue),
      .integer(ranks.upperBound.rawValue),
    ]
    var facets = FacetRow(layout: layout)
    try snapshot.connection.withRows(sql, values) { rows in
      while try rows.next() {
        if readsFacets { try facets.decode(rows.bytes(2)) }
        guard filter.rest?.holds(for: facets, collation: { collation($0, $1) }) != false else {
          continue
        }
        let rank = Rank(rawValue: rows.integer(0))
        guard try body(Visit(rank: rank, facets: facets, score: scores ? rows.real(1) : 0)) else {
          return
        }
      }
    }
  }

  /// The best `count` records in `match` that are not among `skipped`.
  func first(_ count: Int, in match: Match, skipping skipped: Set<Rank> = []) throws -> [Rank] {
    guard count > 0 else { return [] }
    var ranks: [Rank] = []
    try scan(match) {
      if !skipped.contains($0.rank) { ranks.append($0.rank) }
      return ranks.count < count
    }
    return ranks
  }

  /// Whether any record in the index is in `match`, whatever the query's filter and exclusions.
  func exists(_ match: Match) throws -> Bool {
    guard !match.isNothing else { return false }
    let sql = "SELECT 1 FROM terms WHERE terms MATCH ?1"
    return try snapshot.connection.first(sql, .utf8(match.expression)) { _ in true } != nil
  }
}
