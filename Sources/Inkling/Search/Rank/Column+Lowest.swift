extension Column where Chunk == IntegerChunk {
  /// Adds to `lowest` each of some records that can be among its first.
  ///
  /// `key` must put cells in the same order in every call for this column and order.
  @inline(__always)
  func add(
    _ records: RecordSet, to lowest: inout LowestKeys, order: SharedCache.ColumnOrder = .ascending,
    key: (Int64) -> Int64
  ) throws {
    if case .bitmap(let bitmap) = records.storage,
      records.count / Tuning.recordsWorthFloors > lowest.count
    {
      let floors = try reader.cache.value(
        for: .floors(column: id.rawValue, order: order), version: reader.generation
      ) { try Floors(of: self, after: $0, key: key) }
      guard records.end <= floors.order.count * 64 else { throw SearchError.missingColumn }
      try forEachValue(of: floors.addLeaders(of: bitmap, to: &lowest)) {
        lowest.add($0, key: key($1))
      }
    } else {
      try forEachValue(of: records) { lowest.add($0, key: key($1)) }
    }
  }
}

extension Floors {
  /// Adds the best of those members of a set that lead their words. Returns the other members that
  /// could be as good.
  fileprivate func addLeaders(of members: Bitmap, to lowest: inout LowestKeys) -> RecordSet {
    for floor in order {
      guard floor.lowest <= lowest.threshold else { break }
      if members.contains(floor.leader) { lowest.add(floor.leader, key: floor.lowest) }
    }
    lowest.prune()
    var others = [UInt64](repeating: 0, count: members.words.count)
    for floor in order {
      guard floor.lowest <= lowest.threshold else { break }
      let word = Int(floor.leader / 64)
      guard floor.second <= lowest.threshold, word < others.count else { continue }
      others[word] = members.words[word] & ~(1 &<< UInt64(floor.leader))
    }
    return RecordSet(Bitmap(words: others))
  }
}
