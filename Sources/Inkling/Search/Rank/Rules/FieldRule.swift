/// Orders by a field's value. Records without one come last.
///
/// Sort keys settle most of it. Values are read only for records between the same two ``Landmarks``.
struct FieldRule: KeyedRule {
  let field: Int
  let isAscending: Bool
  let reader: SortKeyReader

  private var layout: Layout { reader.facets.layout }
  private var columns: ColumnReader { reader.facets.columns }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    guard bucket.records.count > 1 else {
      try next(bucket)
      return
    }
    try forEachGroup(of: bucket.records, needed: next.needed) { try next(bucket.narrowed(to: $0)) }
  }

  /// Visits the first of some records in groups of equal values, while `visit` returns true.
  func forEachGroup(of records: RecordSet, needed: Int, _ visit: (RecordSet) throws -> Bool) throws
  {
    let places = try places()
    var lowest = LowestKeys(needed)
    try columns[.sortKey(field)].add(
      records, to: &lowest, order: isAscending ? .ascending : .descending
    ) {
      place(of: $0, among: places)
    }
    try lowest.forEachGroup { place, records in
      try Landmarks.isExact(place) || records.count == 1
        ? visit(records) : ordered(records).allSatisfy(visit)
    }
  }

  func step(for hit: ExplainedHit) -> SearchExplanation.Step? {
    let value = layout.scalars(of: hit.values[field], at: field).first
    return SearchExplanation.Step(
      rule: "\(layout.fields[field].name), \(isAscending ? "rising" : "falling")",
      bucket: value.map { String($0.description.prefix(80)) } ?? "no value")
  }

  func keys(of records: RecordSet) throws -> [Int64] {
    let places = try places()
    return try columns[.sortKey(field)].map(records) { place(of: $1, among: places) }
  }

  /// How many of some records come before one with a value would.
  func count(before value: FieldValue, among records: RecordSet) throws -> Int {
    let collation = layout.collation()
    let scalar = layout.sortValue(of: value, at: field)
    let landmarks = try Landmarks(field: field, table: reader.landmarks, collation: collation)
    let wanted = try place(of: landmarks.key(for: scalar), among: places())
    let keys = try keys(of: records)
    let before = keys.count { $0 < wanted }
    guard let scalar, !Landmarks.isExact(wanted) else { return before }
    let near = RecordSet(sorted: zip(records.numbers, keys).compactMap { $1 == wanted ? $0 : nil })
    return try before + values(of: near).count { precedes($0.value, scalar, collation) }
  }

  private func places() throws -> [Int32] {
    try columns.cache.value(for: .sortPlaces(field: field), version: columns.generation) { _ in
      Landmarks.places(of: try reader.landmarks.order(field: field))
    }
  }

  /// Where a sort key comes in this rule's direction. That of no value is last, and exact.
  @inline(__always)
  private func place(of key: Int64, among places: [Int32]) -> Int64 {
    guard key > Landmarks.noValue, key < places.count else { return .max - 1 }
    return (isAscending ? 1 : -1) &* Int64(places[Int(truncatingIfNeeded: key)])
  }

  private func precedes(_ left: FieldValue, _ right: FieldValue, _ collation: Collation) -> Bool {
    (isAscending ? left : right).sorts(before: isAscending ? right : left, collation: collation)
  }

  /// The records in groups of equal values.
  private func ordered(_ records: RecordSet) throws -> [RecordSet] {
    let collation = layout.collation()
    var groups: [[RecordNumber]] = []
    var last: FieldValue?
    let sorted = try values(of: records).sorted { precedes($0.value, $1.value, collation) }
    for (record, value) in sorted {
      if last.map({ precedes($0, value, collation) }) ?? true { groups.append([]) }
      groups[groups.count - 1].append(record)
      last = value
    }
    return groups.map(RecordSet.init(unsorted:))
  }

  private func values(of records: RecordSet) throws -> [(record: RecordNumber, value: FieldValue)] {
    guard layout.fields[field].isFacet else {
      let numbers = records.numbers
      return try numbers.enumerated().map { index, number in
        let record = try reader.records.record(number, among: numbers[index...]).stored
        // A damaged record keeps its place, so that the page can name it.
        let value = record.isSound ? try record.value(at: field) : .null
        return (number, layout.sortValue(of: value, at: field) ?? .null)
      }
    }
    var values: [(record: RecordNumber, value: FieldValue)] = []
    try columns[.facet(field)].forEachValue(of: records) { record, value in
      guard record != values.last?.record else { return }
      values.append(
        (record, try value.compared ?? reader.facets.labels.scalar(for: value, field: field)))
    }
    return values
  }
}
