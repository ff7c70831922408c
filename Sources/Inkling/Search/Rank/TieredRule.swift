/// A rule that puts records through some tests. A record's tier is the first test that it passes.
protocol TieredRule: RankingRule {
  var name: String { get }

  /// Adds the tiers for records that match in some way, the best first, and ends with the rest.
  func addTiers(for fit: Fit, to tiers: inout Tiers) throws
}

/// Takes the tiers of a rule one by one. It either ranks a bucket or finds the label of one hit, so
/// an explanation always agrees with the order.
struct Tiers {
  /// The tier of the hit that is being explained.
  fileprivate var label: String?
  private var left: Bucket
  /// It is `nil` for an explanation.
  private let next: Ranking.Next?

  fileprivate init(of bucket: Bucket, next: Ranking.Next?) { (left, self.next) = (bucket, next) }

  /// A tier of the records that `select` picks from those that are left. With a `fit`, it tells the
  /// later rules that much about them.
  @inline(__always)
  mutating func add(
    _ label: @autoclosure () -> String, fit: Fit? = nil, select: (RecordSet) throws -> RecordSet
  ) throws {
    // A lone record needs no test, unless the test tells something.
    guard left.records.count > (fit == nil && next != nil ? 1 : 0) else { return }
    let selected = try select(left.records)
    guard !selected.isEmpty else { return }
    if next == nil { self.label = label() }
    let goesOn = try next?(Bucket(records: selected, fit: fit ?? left.fit)) == true
    left.records =
      goesOn && selected.count < left.records.count
      ? left.records.subtracting(selected) : RecordSet()
  }

  /// The last tier.
  mutating func addRest(_ label: @autoclosure () -> String, fit: Fit? = nil) throws {
    try add(label(), fit: fit ?? left.fit) { $0 }
  }

  fileprivate func finish() throws { try next?(left) }
}

extension TieredRule {
  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    guard bucket.records.count > 1 else {
      try next(bucket)
      return
    }
    try divideIntoTiers(bucket, next: next)
  }

  func divideIntoTiers(_ bucket: Bucket, next: Ranking.Next) throws {
    var tiers = Tiers(of: bucket, next: next)
    try addTiers(for: bucket.fit, to: &tiers)
    try tiers.finish()
  }

  func step(for hit: ExplainedHit) throws -> SearchExplanation.Step? {
    var tiers = Tiers(of: Bucket(records: hit.alone, fit: hit.fit), next: nil)
    try addTiers(for: hit.fit, to: &tiers)
    return tiers.label.map { SearchExplanation.Step(rule: name, bucket: $0) }
  }
}
