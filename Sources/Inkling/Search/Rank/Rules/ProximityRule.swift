import InklingText

/// Puts first the records that have the words next to each other and in order, and last those in
/// which one word has to stand for two of the query's.
struct ProximityRule: TieredRule {
  let matches: Matches
  let titles: Titles

  var name: String { "proximity" }
  private var proximity: Proximity { Proximity(matches: matches) }

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    guard bucket.records.count > 1 else {
      try next(bucket)
      return
    }
    try divideIntoTiers(sample(of: bucket, next: next) ?? bucket, next: next)
  }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    guard let limit = fit.limit else { return }
    try tiers.add("in a row") { try adjacent(among: $0, upTo: limit, at: fit.place) }
    // ``PlaceRule`` has seen to it that such a title has a word for each.
    guard fit.place != .title else { return try tiers.addRest("apart") }
    try tiers.add("apart") {
      try proximity.records(among: $0, withAWordForEachUpTo: limit, countsOtherFields: false)
    }
    try tiers.add("in different fields") {
      try proximity.records(among: $0, withAWordForEachUpTo: limit, countsOtherFields: true)
    }
    try tiers.addRest("one word for several")
  }

  /// A part of a bucket that is sure to hold all the records that are needed, if it finds one.
  ///
  /// Common words often stand together. Then enough of the records that the later rules put first
  /// have them in a row, and the positions of all the others need not be read.
  private func sample(of bucket: Bucket, next: Ranking.Next) throws -> Bucket? {
    let count = next.needed * Tuning.sampledPages
    guard bucket.records.count / Tuning.recordsWorthFloors > count, let limit = bucket.fit.limit
    else { return nil }
    let best = try next.ranking.first(count, of: bucket)
    let records = RecordSet(unsorted: best.map(\.record))
    let isEnough =
      try best.count < count
      || adjacent(among: records, upTo: limit, at: bucket.fit.place).count >= next.needed
    return isEnough ? bucket.narrowed(to: records) : nil
  }

  private func adjacent(among records: RecordSet, upTo limit: Closeness, at place: Place) throws
    -> RecordSet
  {
    let found = try proximity.records(among: records, inARowUpTo: limit, at: place)
    guard place == .title, found.count < records.count else { return found }
    // A title can equal the query with its spaces elsewhere.
    return try found.union(titles.records(among: records, .equal, upTo: limit))
  }
}
