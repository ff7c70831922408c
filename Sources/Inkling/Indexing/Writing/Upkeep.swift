/// Ends a write: merges segments, saves new sets and shrinks the file, with an effort in proportion
/// to what was written.
struct Upkeep {
  private let indexer: Indexer
  private let snapshot: Snapshot

  init(after indexer: Indexer, in snapshot: Snapshot) {
    (self.indexer, self.snapshot) = (indexer, snapshot)
  }

  func run(updating state: inout IndexState, freesAllPages: Bool) throws {
    state.totalLength += indexer.addedLength - indexer.removedLength
    state.removedLength += indexer.removedLength
    let written = indexer.addedLength + indexer.removedLength
    let isLarge =
      written > max(state.totalLength / Tuning.shareForFullMerge, Tuning.leastForFullMerge)
    let isStale =
      state.removedLength > max(state.totalLength / Tuning.shareOfRemoved, Tuning.leastForFullMerge)
    if isLarge || isStale { state.removedLength = 0 }
    let effort = isLarge ? nil : SegmentMerger.effort(forWriting: indexer.termBytes)
    try SegmentMerger(connection: snapshot.connection).merge(
      upTo: effort, startingFullMerge: isLarge || isStale)
    try indexer.sets.review()
    if indexer.sets.hasAddedSets { state.setsVersion = IndexState.newVersion() }
    try FileFormat.shrink(snapshot.connection, byUpTo: freesAllPages ? .max : effort ?? .max)
  }
}
