/// Checks every record's cells, and the labels and landmarks that they refer to.
final class ColumnCheck: TableCheck {
  private typealias Integers = ColumnWriter<IntegerChunk>

  private let snapshot: Snapshot
  private let staticRank: Integers
  private let age: Integers
  private let length: Integers
  private let sortKeys: [(column: Integers, landmarks: Landmarks.Loaded)]
  private let collation: Collation
  private let facets: [ColumnWriter<FacetChunk>]
  /// The expected sum of digests, with one term for each use of a label by a record.
  private var labelUses: Int64 = 0
  private var agrees: Bool = true

  init(_ snapshot: Snapshot) throws {
    let (table, collation) = (snapshot.columns, snapshot.layout.collation())
    (self.snapshot, self.collation) = (snapshot, collation)
    (staticRank, age) = (Integers(.staticRank, table: table), Integers(.age, table: table))
    length = Integers(.length, table: table)
    facets = snapshot.layout.fields.indices.map { ColumnWriter(.facet($0), table: table) }
    sortKeys = try snapshot.layout.fields.indices.map {
      (
        Integers(.sortKey($0), table: table),
        try Landmarks(field: $0, table: snapshot.landmarks, collation: collation).loaded()
      )
    }
  }

  func expect(_ change: RecordChange, words: WordTally) throws {
    let record = change.record
    var found = [
      try staticRank.cell(of: record), try age.cell(of: record), try length.cell(of: record),
    ]
    var due = [
      change.rank?.staticRank.rawValue, change.rank.map { $0.serial &- Int64(record) },
      change.addedTerms.map { Int64($0.length) },
    ]
    for (field, scalars, sortValue) in change.changedFields {
      found.append(try sortKeys[field].column.cell(of: record))
      due.append(sortKeys[field].landmarks.key(for: sortValue, collation: collation))
      guard snapshot.layout.fields[field].hasColumn else { continue }
      let values = try scalars.map {
        try FacetValue($0) { try snapshot.labels.code(of: $0, field: field) }
      }
      if try facets[field].cell(of: record)?.map(Optional.some) != values { agrees = false }
      for case let value? in values where value.isLabel {
        labelUses &+= Self.digest(field: field, code: value.payload)
      }
    }
    if found != due { agrees = false }
  }

  func isSound() throws -> Bool {
    var uses: Int64 = 0
    try snapshot.labels.forEachLabel { uses &+= Self.digest(field: $0, code: $1) &* $2 }
    return agrees && uses == labelUses
      && sortKeys.allSatisfy { $0.landmarks.isInOrder(collation: collation) }
  }

  private static func digest(field: Int, code: Int64) -> Int64 {
    Digest([]).mixing(Int64(field)).mixing(code).value
  }
}
