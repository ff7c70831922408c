import InklingText

extension Matches {
  /// Divides a bucket by what its records' guesses cost in all, in halves. Each word counts by the
  /// closest alternative that a record has at the bucket's place.
  func costs(in bucket: Bucket) throws -> [Int: RecordSet] {
    let (limit, place) = (bucket.fit.closeness, bucket.fit.place)
    var totals = [0: bucket.records]
    for (number, word) in try plan(upTo: limit).words.enumerated() {
      var left = try bucket.records.subtracting(
        records(among: bucket.records, withWord: number, upTo: .omitted, at: place))
      for each in word.alternatives(upTo: limit) where !left.isEmpty {
        guard let guess = each.reading.guess else { continue }
        let found = try records(among: left, with: CollectionOfOne(each), at: place)
        guard !found.isEmpty else { continue }
        left = left.subtracting(found)
        // The dearest first, so that no record is moved twice.
        for total in totals.keys.sorted(by: >) {
          guard let moved = totals[total]?.intersection(found), !moved.isEmpty else { continue }
          totals[total] = totals[total]?.subtracting(moved)
          totals[total + guess.halves] = totals[total + guess.halves]?.union(moved) ?? moved
        }
      }
    }
    return totals
  }
}
