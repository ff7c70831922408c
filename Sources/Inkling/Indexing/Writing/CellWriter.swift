/// Keeps every column in step with the records. Records should come in rising order.
final class CellWriter {
  private let staticRank: ColumnWriter<IntegerChunk>
  private let age: ColumnWriter<IntegerChunk>
  private let length: ColumnWriter<IntegerChunk>
  private let facets: [FacetWriter?]
  private let sortKeys: [SortKeyWriter]
  private let landmarks: LandmarkTable

  /// `sampled` are the records that give each field new landmarks. `records` are as they are now.
  init(_ snapshot: Snapshot, sampled: [[RecordNumber]], records: RecordTable) throws {
    let (layout, collation) = (snapshot.layout, snapshot.layout.collation())
    staticRank = ColumnWriter(.staticRank, table: snapshot.columns)
    age = ColumnWriter(.age, table: snapshot.columns)
    length = ColumnWriter(.length, table: snapshot.columns)
    facets = layout.fields.indices.map {
      layout.fields[$0].hasColumn ? FacetWriter(field: $0, in: snapshot) : nil
    }
    sortKeys = try layout.fields.indices.map {
      try SortKeyWriter(field: $0, in: snapshot, records: records, collation: collation)
    }
    landmarks = snapshot.landmarks
    for (writer, sampled) in zip(sortKeys, sampled) { try writer.addLandmarks(from: sampled) }
  }

  /// Each field's landmarks, if so many changes would read most of them anyway.
  func landmarksWorthLoading(forChanges count: Int) throws -> [Landmarks.Loaded]? {
    let isWorth = sortKeys.allSatisfy { $0.landmarks.ids.count < count * Tuning.landmarksPerChange }
    return try count > Tuning.recordsPerChunk && isWorth
      ? sortKeys.map { try $0.landmarks.loaded() } : nil
  }

  func write(_ change: RecordChange) throws {
    let record = change.record
    let owned = try change.presence == true ? [] : landmarks.landmarks(of: record)
    for (index, (field, scalars, sortValue)) in change.changedFields.enumerated() {
      try facets[field]?.set(scalars, of: record)
      let key = try change.sortKeys?[index] ?? sortKeys[field].landmarks.key(for: sortValue)
      try sortKeys[field].set(key: key, of: record)
      for landmark in owned where landmark.field == field {
        try sortKeys[field].review(landmark: landmark.id, against: sortValue)
      }
    }
    // The other cells of a deleted record are never read, and so are left for the next one.
    guard let (serial, staticRank) = change.rank else { return }
    try self.staticRank.set(staticRank.rawValue, of: record)
    try age.set(serial &- Int64(record), of: record)
    if let terms = change.addedTerms { try length.set(Int64(terms.length), of: record) }
  }

  func flush() throws {
    for column in [staticRank, age, length] { try column.flush() }
    for writer in facets { try writer?.flush() }
    for writer in sortKeys { try writer.flush() }
  }
}
