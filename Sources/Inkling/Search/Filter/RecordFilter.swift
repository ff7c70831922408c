/// A query's filter and its `-words`, ready to select from sets of records.
///
/// A screen keeps its filter from one keystroke to the next. So once a filter has tested as many
/// records as the index holds, it tests them all, and the answer is kept until the index changes.
final class RecordFilter {
  /// What is known of one of the last few filters.
  private struct Use {
    let filter: SearchFilter
    var tested: Int = 0
    var passing: RecordSet?
  }

  let excluded: RecordSet
  private let filter: SearchFilter
  /// It is `nil` if every record passes.
  private let condition: Condition?
  private let facets: FacetReader
  private let everyRecord: RecordSet

  init(
    _ filter: SearchFilter, excluding excluded: RecordSet = RecordSet(), facets: FacetReader,
    everyRecord: RecordSet
  ) throws {
    (self.filter, self.excluded, self.facets, self.everyRecord) = (
      filter, excluded, facets, everyRecord
    )
    condition =
      try filter == .all ? nil : Condition(filter, in: facets, code: facets.labels.code)
  }

  var passesAll: Bool { condition == nil && excluded.isEmpty }

  /// Those of some records that pass.
  func select(from candidates: RecordSet) throws -> RecordSet {
    let records = candidates.subtracting(excluded)
    guard let condition, !records.isEmpty else { return records }
    let history = facets.columns.cache.value(for: .filters, version: facets.columns.generation) {
      _ in Locked<[Use]>([])
    }
    var known = history.withLock { $0.last { $0.filter == filter } } ?? Use(filter: filter)
    if let passing = known.passing { return records.intersection(passing) }
    known.tested += records.count
    if known.tested >= everyRecord.count {
      known.passing = try condition.select(from: everyRecord, in: facets)
    }
    history.withLock {
      $0 = $0.filter { $0.filter != filter }.suffix(Tuning.rememberedFilters - 1) + [known]
    }
    return try known.passing?.intersection(records) ?? condition.select(from: records, in: facets)
  }
}
