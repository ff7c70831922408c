import Foundation
import InklingText

/// Orders by age, and counts a poorer match as older. Each flaw of a match adds half-lives to its age,
/// which is to halve its worth. Records without a date come last.
struct RecencyRule: RankingRule {
  /// The half-lives that each flaw adds.
  private static let outsideTitle: Int64 = 2
  private static let notAsTyped: Int64 = 1
  private static let notInARow: Int64 = 1
  /// Ages are in milliseconds. None is more than this, so that their sums cannot overflow.
  private static let greatestAge: Double = 1e17

  private let field: Int
  private let halfLife: Int64
  private let now: Double
  private let matches: Matches
  private let titles: Titles
  private let facets: FacetReader

  init(
    field: Int, halfLife: TimeInterval, now: Date, matches: Matches, titles: Titles,
    facets: FacetReader
  ) throws {
    guard halfLife > 0 else { throw SearchError.invalidHalfLife }
    self.halfLife = Int64(min(halfLife * 1_000, Self.greatestAge / 8))
    (self.field, self.now) = (field, now.timeIntervalSinceReferenceDate)
    (self.matches, self.titles, self.facets) = (matches, titles, facets)
  }

  /// Positions are slow to read. So the records are first ordered as if all had the words in a row,
  /// and only the first are tested, until no other could pass them.
  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    try next.divide(bucket) { lowest in
      let (parts, column) = (try flaws(in: bucket), try facets.column(ofField: field))
      var count = lowest.count
      while true {
        var first = LowestKeys(count)
        for (records, flaws) in parts {
          try column.forEachFirstValue(of: records) {
            first.add($0, key: age(of: $1) &+ flaws &* halfLife)
          }
        }
        var groups: [(key: Int64, records: RecordSet)] = []
        first.forEachGroup {
          groups.append(($0, $1))
          return true
        }
        let tested = RecordSet(unionOf: groups.map(\.records))
        let apart = try self.apart(in: bucket.narrowed(to: tested))
        lowest = LowestKeys(lowest.count)
        for (key, records) in groups {
          records.forEachMember {
            lowest.add($0, key: apart.contains($0) ? key + Self.notInARow * halfLife : key)
          }
        }
        lowest.prune()
        guard tested.count < bucket.records.count, !apart.isEmpty,
          lowest.threshold > groups.last?.key ?? .max
        else { return }
        count = 8 * tested.count
      }
    }
  }

  func step(for hit: ExplainedHit) throws -> SearchExplanation.Step? {
    let bucket = Bucket(records: hit.alone, fit: hit.fit)
    let flaws =
      try (flaws(in: bucket).first?.flaws ?? 0) + (apart(in: bucket).isEmpty ? 0 : Self.notInARow)
    let date = facets.layout.scalars(of: hit.values[field], at: field).first
    return SearchExplanation.Step(
      rule: "recency", bucket: "\(date?.description ?? "no date"), halved \(flaws) times")
  }

  /// Divides a bucket by the flaws that take no positions to tell.
  private func flaws(in bucket: Bucket) throws -> [(records: RecordSet, flaws: Int64)] {
    guard let limit = bucket.fit.limit, matches.wordCount > 0 else { return [(bucket.records, 0)] }
    let inTitle = try titles.records(among: bucket.records, .complete, upTo: limit)
    let places: [(RecordSet, Place, Int64)] = [
      (inTitle, .title, 0), (bucket.records.subtracting(inTitle), .anywhere, Self.outsideTitle),
    ]
    return try places.flatMap { records, place, flaws in
      let asTyped = try matches.records(among: records, upTo: .asTyped, at: place)
      return [(asTyped, flaws), (records.subtracting(asTyped), flaws + Self.notAsTyped)]
    }.filter { !$0.0.isEmpty }
  }

  private func apart(in bucket: Bucket) throws -> RecordSet {
    guard let limit = bucket.fit.limit, matches.wordCount > 1 else { return RecordSet() }
    return bucket.records.subtracting(
      try Proximity(matches: matches).records(
        among: bucket.records, inARowUpTo: limit, at: .anywhere))
  }

  /// A date in the future counts as the present.
  @inline(__always)
  private func age(of value: FacetValue) -> Int64 {
    guard let seconds = value.seconds else { return Int64(2 * Self.greatestAge) }
    return Int64(now > seconds ? min((now - seconds) * 1_000, Self.greatestAge) : 0)
  }
}
