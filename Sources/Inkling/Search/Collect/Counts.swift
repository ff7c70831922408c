/// The exact number of matches, and how many have each value of some facets.
struct Counts: Sendable {
  private(set) var total: Int
  private(set) var facets: [String: [FacetCount]] = [:]

  /// Counts the matches that pass a filter. A facet's counts ignore the parts of the filter that
  /// test it alone, so that they say what choosing another value would give.
  init(
    of matches: RecordSet, filter: SearchFilter, facets names: [String], in reader: FacetReader,
    everyRecord: RecordSet
  )
    throws
  {
    func select(_ parts: [SearchFilter], from records: RecordSet) throws -> RecordSet {
      try RecordFilter(.all(of: parts), facets: reader, everyRecord: everyRecord).select(
        from: records)
    }
    let parts = filter.conjuncts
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
      facets[name] = try Self.tally(
        records, field: reader.layout.position(ofFacet: name), in: reader)
    }
  }

  /// The values of some records, the most frequent first.
  private static func tally(_ records: RecordSet, field: Int, in reader: FacetReader) throws
    -> [FacetCount]
  {
    let counts = try reader.column(ofField: field).tally(records).entries.map {
      let value = try reader.labels.scalar(for: $0, field: field)
      return (value: value, compared: $0.compared ?? value, count: $1)
    }
    let collation = reader.layout.collation()
    return try counts.sorted {
      try Task.checkCancellation()
      guard $0.count == $1.count else { return $0.count > $1.count }
      return $0.compared.sorts(before: $1.compared, collation: collation)
    }.map { FacetCount(value: $0.value, count: $0.count) }
  }
}
