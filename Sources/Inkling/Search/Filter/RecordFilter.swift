/// A query's filter and its `-words`, ready to select from sets of records.
///
/// A screen keeps its filter from one keystroke to the next. So its condition is kept until the index
/// changes. Once it has tested as many records as the index holds, it tests them all, and that answer
/// is kept too.
final class RecordFilter {
  /// What is known of one of the last few filters.
  private struct Use {
    let filter: SearchFilter
    let condition: Condition
    var tested: Int = 0
    var passing: RecordSet?
  }

  let excluded: RecordSet
  /// It is `nil` if every record passes.
  private var use: Use?
  private let facets: FacetReader
  private let everyRecord: RecordSet

  init(
    _ filter: SearchFilter, excluding excluded: RecordSet = RecordSet(), facets: FacetReader,
    everyRecord: RecordSet
  ) throws {
    (self.excluded, self.facets, self.everyRecord) = (excluded, facets, everyRecord)
    guard filter != .all else { return }
    use =
      try history.withLock { $0.last { $0.filter == filter } }
      ?? Use(filter: filter, condition: Condition(filter, in: facets, code: facets.labels.code))
  }

  var passesAll: Bool { use == nil && excluded.isEmpty }

  /// Those of some records that pass.
  func select(from candidates: RecordSet) throws -> RecordSet {
    let records = candidates.subtracting(excluded)
    guard var known = use, !records.isEmpty else { return records }
    if let passing = known.passing { return records.intersection(passing) }
    known.tested += records.count
    if known.tested >= everyRecord.count {
      known.passing = try known.condition.select(from: everyRecord, in: facets)
    }
    use = known
    history.withLock {
      $0 = $0.filter { $0.filter != known.filter }.suffix(Tuning.rememberedFilters - 1) + [known]
    }
    return try known.passing?.intersection(records)
      ?? known.condition.select(from: records, in: facets)
  }

  private var history: Locked<[Use]> {
    facets.columns.cache.value(for: .filters, version: facets.columns.generation) { _ in Locked([])
    }
  }
}
