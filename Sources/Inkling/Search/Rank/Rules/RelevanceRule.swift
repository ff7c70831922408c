import Foundation

/// Keeps the records that have any word, and orders them by ``BM25`` within each class of
/// ``Relevance``.
struct RelevanceRule: RankingRule {
  let relevance: Relevance
  let filter: RecordFilter

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    var left = bucket.records
    for each in Relevance.Class.allCases where !left.isEmpty {
      let (scorer, found) = try relevance.scorer(of: each)
      let records = try filter.select(from: left.intersection(found))
      var best = try scorer.best(next.needed, of: records)
      guard
        try best.forEachGroup({
          try next(Bucket(records: $1, closeness: each.limit, isComplete: false))
        })
      else { return }
      left = left.subtracting(records)
    }
  }

  func step(for hit: ExplainedHit) throws -> SearchExplanation.Step? {
    for each in Relevance.Class.allCases {
      let (scorer, records) = try relevance.scorer(of: each)
      guard records.contains(hit.record.number) else { continue }
      let score = String(format: "%.4g", try scorer.score(of: hit.record.number))
      return SearchExplanation.Step(rule: "relevance", bucket: "\(each.rawValue), BM25 \(score)")
    }
    return nil
  }
}
