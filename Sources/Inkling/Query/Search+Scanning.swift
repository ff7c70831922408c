import InklingSQLite

extension Search {
  /// What a scan reads about each record, besides its rank.
  enum Detail {
    case none
    case facets
    case score
    case phrases
  }

  /// A record that a scan has reached. It is valid until the scan moves on.
  struct Visit {
    let rank: Rank
    /// Filled in if the scan reads ``Detail/facets``.
    let facets: FacetRow
    fileprivate let row: Statement

    /// With ``Detail/score``: the record's BM25, where lower is better.
    var score: Double { row.real(1) }
    /// With ``Detail/phrases``: a ``PhraseReport`` for each phrase of the match.
    var phrases: [UInt8] { row.bytes(1) }
  }

  /// Visits in rank order, while `body` returns true, the records in `match` that are not excluded
  /// and that pass a filter: by default, the query's.
  func scan(
    _ match: Match, filter: FilterPlan? = nil, reading detail: Detail = .none,
    _ body: (Visit) throws -> Bool
  ) throws {
    let filter = filter ?? self.filter
    var match = Match.all(of: [match, filter.match]).without(excluded)
    if case .and = match, filter.broadMatch != .everything,
      detail == .none || detail == .facets || match.isPlain
    {
      match = .group(match)
    }
    match = .all(of: [match, filter.broadMatch])
    guard !match.isNothing, let ranks = filter.ranks else { return }
    let readsFacets = detail == .facets || filter.rest != nil
    let values: [SQLValue] = [
      .utf8(match.expression), .integer(ranks.lowerBound.rawValue),
      .integer(ranks.upperBound.rawValue),
    ]
    var facets = FacetRow(layout: snapshot.layout)
    try snapshot.connection.withRows(sql(reading: detail, withFacets: readsFacets), values) {
      rows in
      while try rows.next() {
        if readsFacets { try facets.decode(rows.bytes(2)) }
        guard filter.rest?.holds(for: facets, collation: { collation($0, $1) }) != false else {
          continue
        }
        let visit = Visit(rank: Rank(rawValue: rows.integer(0)), facets: facets, row: rows)
        guard try body(visit) else { return }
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

  private func sql(reading detail: Detail, withFacets: Bool) -> String {
    let value =
      switch detail {
      case .none, .facets: "0"
      case .phrases: "\(PhraseReport.function)(terms)"
      case .score: "bm25(terms, \(snapshot.layout.columnWeights.map { "\($0), " }.joined())0)"
      }
    let source =
      withFacets
      ? ", facets FROM terms CROSS JOIN facets ON facets.rank = terms.rowid" : " FROM terms"
    return
      "SELECT terms.rowid, \(value)\(source) WHERE terms MATCH ?1 AND terms.rowid BETWEEN ?2 AND ?3"
  }
}

extension Layout {
  fileprivate var columnWeights: [Double] {
    textFields.indices.map {
      fields[textFields[Term.column(forText: $0, of: textFields.count)]].weight
    }
  }
}
