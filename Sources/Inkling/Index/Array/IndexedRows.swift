/// One version of an array, and the generation of the index that holds it. It answers queries with
/// positions in the array.
struct IndexedRows: Sendable {
  let table: RowTable
  /// The record number of each row. It is `nil` for a row that is not in the index, which only the
  /// literal scan can find.
  let numbers: [RecordNumber?]
  let generation: Int64
  /// The row of each record, by its number.
  private let rows: [Int]

  init(table: RowTable, numbers: [RecordNumber?], generation: Int64) {
    (self.table, self.numbers, self.generation) = (table, numbers, generation)
    var rows: [Int] = []
    rows.reserveCapacity(numbers.count)
    for case (let row, let number?) in numbers.enumerated() {
      while rows.count <= number { rows.append(0) }
      rows[Int(number)] = row
    }
    self.rows = rows
  }

  /// Every match of a query, or `nil` if the index no longer holds this version of the array.
  func listing(for query: SearchQuery, keepsOrder: Bool, in snapshot: Snapshot) throws
    -> RowListing?
  {
    guard snapshot.generation == generation else { return nil }
    let literal = try LiteralScan.rows(matching: query, in: table)
    let search = try FullSearch(
      query, keepsOrder: keepsOrder, adding: records(of: literal), in: snapshot)
    let (placements, total) = try search.listing(tiesBy: GivenOrderRule(places: rows))
    let unindexed = query.needsFacets ? [] : literal.filter { numbers[$0] == nil }
    return RowListing(
      rows: placements.map { rows[Int($0.record)] } + unindexed,
      groups: placements.compactMap(\.group), total: total + unindexed.count,
      interpretation: search.interpretation, correction: try search.correction())
  }

  /// Counts what ``listing(for:keepsOrder:in:)`` lists, as ``Search/counts(within:)`` does.
  func counts(
    for query: SearchQuery, within fixed: SearchFilter, keepsOrder: Bool, in snapshot: Snapshot
  ) throws -> Counts {
    var whole = query
    whole.filter = query.filter && fixed
    let literal = try records(of: LiteralScan.rows(matching: query, in: table))
      .intersection(snapshot.everyRecord())
    return try FullSearch(whole, keepsOrder: keepsOrder, adding: literal, in: snapshot)
      .counts(passing: query.filter, within: fixed)
  }

  private func records(of rows: [Int]) -> RecordSet {
    RecordSet(unsorted: rows.compactMap { numbers[$0] })
  }
}
