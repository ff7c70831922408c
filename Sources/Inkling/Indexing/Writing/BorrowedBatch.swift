/// The changes of one transaction to an index of ``BorrowedRecords``. It has no record to store, so
/// it only brings the derived tables up to date.
struct BorrowedBatch {
  /// In the order of their numbers, and no two for one number.
  let changes: [BorrowedRecords.Change]

  /// Returns the records as they are after the changes. The caller commits.
  func write(over snapshot: Snapshot) throws -> BorrowedRecords {
    var (state, records) = (snapshot.state, snapshot.records)
    var borrowed = records.borrowed ?? BorrowedRecords()
    guard !changes.isEmpty else { return borrowed }
    borrowed.apply(changes)
    guard borrowed.count <= SearchLimits.records else { throw SearchError.tooManyRecords }
    records.borrowed = borrowed
    if state.recordCount == 0 {
      try SegmentMerger(connection: snapshot.connection)
        .buffer(upTo: Tuning.bufferedArrayTermBytes)
    }

    let steps: [Indexer.Step] = try changes.map {
      ($0.number, try snapshot.records.record(ifAny: $0.number), nil)
    }
    let indexer = try Indexer(snapshot, setsVersion: state.setsVersion)
    // Landmarks save an order from reading records, which here costs nothing.
    try indexer.run(steps, records: records, landmarks: []) { _ in }
    try Upkeep(after: indexer, in: snapshot).run(updating: &state, freesAllPages: false)
    (state.recordCount, state.generation) = (borrowed.count, IndexState.newVersion())
    try snapshot.stateTable.write(state)
    return borrowed
  }
}
