/// Some hits of a search, in order.
public struct SearchPage<Record: Identifiable & SendableMetatype>: Sendable
where Record.ID: Codable & Sendable {
  /// The query that the page answers.
  public let query: SearchQuery
  /// The hits from the query's offset on.
  public let hits: [SearchHit<Record>]
  /// For a query with a ``SearchQuery/grouping``, the best few hits whatever their groups.
  public let topHits: [SearchHit<Record>]
  /// Whether there are hits after these.
  public let hasMore: Bool
  /// The number of matches on all pages, or a lower bound if ``isTotalExact`` is false.
  public private(set) var total: Int
  /// Whether ``total`` is exact. It always is once counts are in.
  public private(set) var isTotalExact: Bool
  /// The values of each of ``SearchQuery/countedFacets``, the most frequent first. A facet's counts
  /// ignore the filter on that facet. It is `nil` until the counts are in.
  public private(set) var counts: [String: [FacetCount]]?
  /// One for each of ``SearchQuery/histograms`` in which some match has a number or a date. Like the
  /// counts, it ignores the filter on its own facet. It is `nil` until the counts are in.
  public private(set) var histograms: [String: FacetHistogram]?
  /// The stored ids of the matches that are missing from ``hits`` because they no longer decode.
  public let undecodableIDs: [String]

  let misspelling: Misspelling?
  /// Pages of one revision of the index fit together.
  let revision: Int64
  /// Where the page is in the whole list. One that would begin past the end is at the end.
  let offsets: Range<Int>

  init(_ findings: Findings, for query: SearchQuery, schema: SearchSchema<Record>) {
    func hits(of rows: [Findings.Row], otherwise: (Findings.Row) -> Void = { _ in }) -> [SearchHit<
      Record
    >] {
      guard !rows.isEmpty else { return [] }
      let contents = PageContents(
        rows, interpretation: findings.interpretation, origin: query.origin)
      var hits: [SearchHit<Record>] = []
      hits.reserveCapacity(rows.count)
      for row in rows.indices {
        if let hit = SearchHit(row: row, of: contents, schema: schema) {
          hits.append(hit)
        } else {
          otherwise(rows[row])
        }
      }
      return hits
    }
    var undecodableIDs: [String] = []
    self.query = query
    self.hits = hits(of: findings.rows) { undecodableIDs.append($0.record.stored.id) }
    topHits = hits(of: findings.topRows)
    (misspelling, revision) = (findings.misspelling, findings.revision)
    offsets = findings.skipped..<findings.skipped + findings.rows.count
    hasMore = findings.hasMore
    total = findings.total
    isTotalExact = findings.isTotalExact
    self.undecodableIDs = undecodableIDs
  }

  /// What to offer as "did you mean": the text as the closest hit spells it, if even that hit
  /// needed a correction. If nothing matches, it is the text less the words that say least.
  /// Only the first page has one.
  ///
  /// - Complexity: If there is one, each use may analyse the closest hit's record.
  public var correction: String? { misspelling?.correction }

  mutating func add(_ counted: Counts) {
    (total, isTotalExact, counts) = (counted.total, true, counted.facets)
    histograms = counted.histograms
  }
}

extension SearchPage: CustomStringConvertible {
  /// The total, and a line for each hit.
  public var description: String {
    let heading = "\(isTotalExact ? "" : "at least ")\(total) \(total == 1 ? "match" : "matches")"
    return ([heading] + hits.map { "  \($0)" }).joined(separator: "\n")
  }
}
