/// A rule that keeps every record, and puts those with lower keys first. A page far down a list
/// can pass over its records without ordering them.
protocol KeyedRule: RankingRule {
  /// The keys of some records, in the order of their numbers.
  func keys(of records: RecordSet) throws -> [Int64]
}

extension Ranking.Next {
  /// Divides a bucket by the keys that `collect` gives its records, the lowest first. Returns whether
  /// more records are needed.
  @inline(__always) @discardableResult
  func divide(_ bucket: Bucket, byKeys collect: (inout LowestKeys) throws -> Void) throws -> Bool {
    guard bucket.records.count > 1 else { return try self(bucket) }
    var lowest = LowestKeys(needed)
    try collect(&lowest)
    return try lowest.forEachGroup { try self(bucket.narrowed(to: $1)) }
  }
}

extension RecordSet {
  /// The set without as many of its first records as can be told cheaply, up to `count`.
  func dropping(upTo count: Int, orderedBy rules: ArraySlice<any RankingRule>) throws -> RecordSet {
    guard count > self.count / Tuning.shareWorthSkipping,
      rules.allSatisfy({ $0 is any KeyedRule })
    else { return self }
    guard count < self.count else { return RecordSet() }
    guard let rule = rules.first as? any KeyedRule else {
      return RecordSet(sorted: Array(numbers.dropFirst(count)))
    }
    let keys = try rule.keys(of: self)
    let least = keys.value(atRank: count)
    return RecordSet(sorted: zip(numbers, keys).compactMap { $1 < least ? nil : $0 })
  }
}

extension [Int64] {
  /// The element that sorting would put at an index. Each round counts the elements into bins, and
  /// goes on with the one bin that holds it.
  fileprivate func value(atRank rank: Int) -> Int64 {
    let binBits = 10
    var (values, rank) = (self, rank)
    while let low = values.min(), let high = values.max(), low < high {
      let shift = Swift.max(0, UInt64(bitPattern: high &- low).bitWidthInUse - binBits)
      let bin = { (value: Int64) in Int(UInt64(bitPattern: value &- low) &>> shift) }
      var counts = [Int](repeating: 0, count: 1 << binBits)
      for value in values { counts[bin(value)] &+= 1 }
      var wanted = 0
      while rank >= counts[wanted] { (rank, wanted) = (rank - counts[wanted], wanted + 1) }
      values = values.filter { bin($0) == wanted }
    }
    return values[0]
  }
}
