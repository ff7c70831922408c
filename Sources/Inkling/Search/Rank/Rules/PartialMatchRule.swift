/// Keeps the records that have some of the words. A title that is the query less its first or last
/// word comes first, and the others follow by relevance.
struct PartialMatchRule {
  let matches: Matches
  let titles: Titles
  let others: RelevanceRule

  func divide(_ bucket: Bucket, into next: Ranking.Next) throws {
    var left = bucket.records
    for titled in try titled(among: left) {
      guard try next(Bucket(records: titled, closeness: .inflected, isComplete: false)) else {
        return
      }
      left = left.subtracting(titled)
    }
    try others.divide(bucket.narrowed(to: left), into: next)
  }

  func label(of hit: ExplainedHit) throws -> String? {
    if let end = try titled(among: hit.alone).firstIndex(where: { !$0.isEmpty }) {
      return "the title, but for the \(end == 0 ? "commoner" : "rarer") end of the query"
    }
    return try others.step(for: hit).map { "some of the words: \($0.bucket)" }
  }

  /// Those of some records whose title is the query less a word at one end, and then at the other.
  /// The commoner word says less, and so is the first to be left out.
  private func titled(among records: RecordSet) throws -> [RecordSet] {
    let count = matches.wordCount
    let candidates = try records.intersection(matches.recordsWithAnyWord(upTo: .asTyped))
    let uses = try [0, count - 1].map { try matches.records(withWord: $0, upTo: .asTyped).count }
    let runs = uses[0] > uses[1] ? [1..<count, 0..<count - 1] : [0..<count - 1, 1..<count]
    let sets = try runs.map {
      try titles.records(among: candidates, .equalToWords($0), upTo: .asTyped)
    }
    return [sets[0], sets[1].subtracting(sets[0])]
  }
}
