/// An order of records, as a list of rules.
struct Ranking {
  /// A record in its place.
  struct Placement {
    let record: RecordNumber
    let fit: Fit
    var group: FacetCount?
  }

  /// A stretch of an order.
  struct Listing {
    /// The number of records before it.
    var skipped: Int = 0
    var placements: [Placement] = []
    /// If the order is by groups, the best records whatever their groups.
    var top: [Placement] = []
  }

  /// The rest of a ranking, as a rule sees it.
  struct Next {
    fileprivate let collector: Collector
    fileprivate let level: Int

    /// How many more records have to be put in order.
    var needed: Int {
      collector.places.upperBound - collector.listing.skipped - collector.listing.placements.count
    }

    /// The order of the later rules alone.
    var ranking: Ranking { Ranking(rules: Array(collector.rules[level...])) }

    /// Ranks a bucket by the later rules, and returns whether more records are needed.
    @discardableResult
    func callAsFunction(_ bucket: Bucket) throws -> Bool {
      try bucket.records.isEmpty || collector.collect(bucket, from: level)
    }
  }

  let rules: [any RankingRule]

  /// The first records of a bucket.
  func first(_ count: Int, of bucket: Bucket) throws -> [Placement] {
    try listing(0..<count, of: bucket).placements
  }

  /// The records of a bucket that have some places. Each rule looks only as far as they need.
  func listing(_ places: Range<Int>, of bucket: Bucket) throws -> Listing {
    let collector = Collector(rules: rules, places: places)
    try Next(collector: collector, level: 0)(bucket)
    return collector.listing
  }
}

/// Gathers the records that come out of the last rule.
private final class Collector {
  let rules: [any RankingRule]
  let places: Range<Int>
  /// It is read for every bucket, and no access to it calls out.
  @exclusivity(unchecked) private(set) var listing: Ranking.Listing = Ranking.Listing()

  init(rules: [any RankingRule], places: Range<Int>) {
    (self.rules, self.places) = (rules, places)
    listing.placements.reserveCapacity(min(places.count, 64))
  }

  /// Returns whether more records are needed.
  func collect(_ whole: Bucket, from level: Int) throws -> Bool {
    var bucket = whole
    if listing.skipped < places.lowerBound {
      bucket.records = try whole.records.dropping(
        upTo: places.lowerBound - listing.skipped, orderedBy: rules[level...])
      listing.skipped += whole.records.count - bucket.records.count
      guard !bucket.records.isEmpty else { return true }
    }
    if level < rules.count {
      try rules[level].divide(bucket, into: Ranking.Next(collector: self, level: level + 1))
    } else {
      bucket.records.forEachMember {
        if listing.placements.count < places.count {
          listing.placements.append(Ranking.Placement(record: $0, fit: bucket.fit))
        }
      }
    }
    return listing.placements.count < places.count
  }
}
