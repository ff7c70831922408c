/// The exact number of matches, and how many have each value of some facets.
struct Counts: Sendable {
  private(set) var total: Int
  private(set) var facets: [String: [FacetCount]] = [:]
  private(set) var histograms: [String: FacetHistogram] = [:]

  /// Counts the matches that pass a filter. A facet's counts ignore the parts of the filter that
  /// test it alone, so that they say what choosing another value would give. `query` names the facets.
  init(
    of matches: RecordSet, filter: SearchFilter, for query: SearchQuery, in reader: FacetReader,
    everyRecord: RecordSet
  )
    throws
  {
    func select(_ parts: [SearchFilter], from records: RecordSet) throws -> RecordSet {
      try RecordFilter(.all(of: parts), facets: reader, everyRecord: everyRecord).select(
        from: records)
    }
    let (parts, counted) = (filter.conjuncts, query.countedFacets ?? [])
    let names = (counted + query.histograms.keys).uniqued()
    let shared = try select(
      parts.filter { part in !names.contains { part.fieldNames == [$0] } }, from: matches)
    var passing: [String: RecordSet] = [:]
    for name in names {
      let own = parts.filter { $0.fieldNames == [name] }
      if !own.isEmpty { passing[name] = try select(own, from: shared) }
    }
    total = passing.values.reduce(shared) { $0.intersection($1) }.count
    for name in names {
      let records = passing.filter { $0.key != name }.values.reduce(shared) { $0.intersection($1) }
      let field = try reader.layout.position(ofFacet: name)
      if counted.contains(name) {
        facets[name] = try Self.tally(
          records, field: field, limit: query.facetValueLimit, in: reader)
      }
      histograms[name] = try query.histograms[name].flatMap {
        try FacetHistogram(of: records, in: reader.column(ofField: field), binCount: $0)
      }
    }
  }

  /// The most frequent values of some records, in that order.
  private static func tally(_ records: RecordSet, field: Int, limit: Int?, in reader: FacetReader)
    throws -> [FacetCount]
  {
    var entries = try reader.column(ofField: field).tally(records).entries
    // Labels are slow to read and to compare, so those that cannot be among the first go unread.
    if let limit, limit < entries.count {
      let fewest = limit == 0 ? .max : entries.map(\.count).sorted(by: >)[limit - 1]
      entries.removeAll { $0.count < fewest }
    }
    let counts = try entries.map {
      let value = try reader.labels.scalar(for: $0, field: field)
      return (value: value, compared: $0.compared ?? value, count: $1)
    }
    let collation = reader.layout.collation()
    return try counts.sorted {
      try Task.checkCancellation()
      guard $0.count == $1.count else { return $0.count > $1.count }
      return $0.compared.sorts(before: $1.compared, collation: collation)
    }.prefix(limit ?? .max).map { FacetCount(value: $0.value, count: $0.count) }
  }
}
