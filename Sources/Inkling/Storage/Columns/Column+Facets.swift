extension Column where Chunk == FacetChunk {
  /// Visits each value of some records, in order.
  @inline(__always)
  func forEachValue(of records: RecordSet, _ visit: (RecordNumber, FacetValue) throws -> Void)
    throws
  {
    try forEachView(of: records) { values, members in try values.forEachValue(of: members, visit) }
  }

  /// Visits some records in rising order, each with its first value or else ``FacetValue/absent``.
  @inline(__always)
  func forEachFirstValue(of records: RecordSet, _ visit: (RecordNumber, FacetValue) -> Void) throws
  {
    try forEachView(of: records) { values, members in
      guard !values.isSingleValued else {
        for record in members { visit(record, values[Chunk.place(of: record)]) }
        return
      }
      for record in members {
        let indices = values.indices(at: Chunk.place(of: record))
        visit(record, indices.isEmpty ? .absent : values[indices.lowerBound])
      }
    }
  }

  /// How many of some records have each value.
  func tally(_ records: RecordSet) throws -> FacetTally {
    var tally = FacetTally()
    try forEachView(of: records) { values, members in values.count(members, into: &tally) }
    return tally
  }

  /// Those of some records that have a value that passes a test.
  @inline(__always)
  func select(from records: RecordSet, where passes: (FacetValue) throws -> Bool) throws
    -> RecordSet
  {
    let selected = try [RecordNumber](unsafeUninitializedCapacity: records.count + 1) {
      buffer, count in
      var (written, last) = (0, RecordNumber.max)
      try forEachView(of: records) { values, members in
        guard values.isSingleValued || 2 * members.count < values.count else {
          return try values.forEach(of: members, having: passes) { record in
            buffer[written] = record
            written &+= 1
          }
        }
        try values.forEachValue(of: members) { record, value in
          // It is written either way, since a branch on the test would often be mispredicted.
          let isSelected = try passes(value) && record != last
          buffer[written] = record
          written &+= isSelected ? 1 : 0
          last = isSelected ? record : last
        }
      }
      count = written
    }
    return RecordSet(sorted: selected)
  }

  /// Visits some records a chunk at a time, once it is sure that the chunk has a cell for each.
  @inline(__always)
  private func forEachView(
    of records: RecordSet,
    _ visit: (FacetChunk.View, _ members: UnsafeBufferPointer<RecordNumber>) throws -> Void
  ) throws {
    try forEachChunk(of: records) { chunk, members in
      try chunk.withView { values in
        guard Chunk.place(of: members[members.count - 1]) < values.count else {
          throw SearchError.missingColumn
        }
        try visit(values, members)
      }
    }
  }
}
