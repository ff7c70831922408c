import Foundation

/// Scores records by how often they have some terms, how rare those are, and how long the records.
struct BM25 {
  /// A word of the query in all of its forms, with one rarity.
  struct Word {
    /// The records that have it in any field.
    let records: RecordSet
    let parts: [Part]

    init(parts: [Part]) {
      (self.parts, records) = (parts, RecordSet(unionOf: parts.map(\.records)))
    }
  }

  /// A term and the next, which earn a bonus where they stand together.
  struct Pair {
    let first: Int
    /// Those of some records in which they do.
    let holders: (RecordSet) throws -> RecordSet
  }

  /// The records that have a term in one field. With a `word`, each occurrence of that counts.
  struct Part {
    let field: Int
    let records: RecordSet
    let word: TermPostings?
  }

  /// `rarer` is the first of the pair's two terms in ``terms``.
  private typealias Bonus = (pair: Pair, rarer: Int, bonus: Double)

  /// How soon more occurrences stop adding to a score, and how much a record's length counts.
  private static let saturation: Double = 1.2
  private static let lengthWeight: Double = 0.75
  /// A pair's bonus, as a share of the rarity of its commoner term.
  private static let pairWeight: Double = 0.3

  /// The rarest first.
  private let terms: [(term: Word, rarity: Double)]
  private let pairs: [Bonus]
  private let finder: PostingsFinder

  init(terms: [Word], pairs: [Pair], finder: PostingsFinder) {
    let total = Double(finder.sources.state.recordCount)
    let rarities = terms.map { Double($0.records.count) }.map {
      log(1 + max(total - $0 + 0.5, 0.5) / ($0 + 0.5))
    }
    let order = terms.indices.sorted { rarities[$0] > rarities[$1] }
    self.finder = finder
    self.terms = order.map { (terms[$0], rarities[$0]) }
    self.pairs = pairs.map { pair in
      let rarer = order.firstIndex { $0 == pair.first || $0 == pair.first + 1 } ?? 0
      return (pair, rarer, Self.pairWeight * min(rarities[pair.first], rarities[pair.first + 1]))
    }
  }

  /// At least the best `count` of some records that each have a term. The best have the lowest keys.
  ///
  /// The records of the rarest term are scored first. Those that have only common terms are skipped
  /// once these could not add up to a score on the page.
  func best(_ count: Int, of records: RecordSet) throws -> LowestKeys {
    var (lowest, left) = (LowestKeys(count), records)
    for first in terms.indices where !left.isEmpty {
      let pairs = pairs.filter { $0.rarer >= first }
      let mostBonus = pairs.reduce(0) { $0 + $1.bonus }
      let most = terms[first...].reduce(mostBonus) { $0 + $1.rarity * (Self.saturation + 1) }
      guard Self.key(for: most) <= lowest.threshold else { break }
      let scored = left.intersection(terms[first].term.records)
      let numbers = scored.numbers
      let scores = try scores(of: scored, numbers, from: first)
      if pairs.isEmpty {
        for (record, score) in zip(numbers, scores) {
          lowest.add(record, key: Self.key(for: score))
        }
      } else {
        try add(numbers, scores, with: pairs, to: &lowest)
      }
      lowest.prune()
      left = left.subtracting(scored)
    }
    return lowest
  }

  func score(of record: RecordNumber) throws -> Double {
    let alone = RecordSet(only: record)
    return try pairs.reduce(scores(of: alone, [record], from: 0)[0]) {
      try $1.pair.holders(alone).isEmpty ? $0 : $0 + $1.bonus
    }
  }

  /// The bits of a positive number are in its order.
  private static func key(for score: Double) -> Int64 { ~Int64(bitPattern: score.bitPattern) }

  /// Adds records with their bonuses. Pairs are slow to find, so they are looked for in the best
  /// few first, and then only in the records that a bonus could still bring onto the page.
  private func add(
    _ numbers: [RecordNumber], _ scores: [Double], with pairs: [Bonus], to lowest: inout LowestKeys
  ) throws {
    var front = LowestKeys(lowest.count * Tuning.sampledPages)
    for (record, score) in zip(numbers, scores) { front.add(record, key: Self.key(for: score)) }
    front.prune()
    let (cut, mostBonus) = (front.threshold, pairs.reduce(0) { $0 + $1.bonus })
    for isFront in [true, false] {
      let threshold = lowest.threshold
      let hopeful = numbers.indices.filter {
        Self.key(for: (scores[$0] + mostBonus) * 1.000_001) <= threshold
          && (Self.key(for: scores[$0]) <= cut) == isFront
      }
      let contenders = RecordSet(sorted: hopeful.map { numbers[$0] })
      var totals = hopeful.map { scores[$0] }
      for (pair, _, bonus) in pairs where !hopeful.isEmpty {
        for rank in contenders.ranks(of: try pair.holders(contenders).numbers) {
          totals[rank.index] += bonus
        }
      }
      for (index, total) in zip(hopeful, totals) {
        lowest.add(numbers[index], key: Self.key(for: total))
      }
      lowest.prune()
    }
  }

  /// It reads through pointers, so that the compiler can divide several numbers at once.
  private static func add(
    _ frequencies: [Double], damped damping: ArraySlice<Double>, reaching most: Double,
    to sums: inout [Double]
  ) {
    sums.withUnsafeMutableBufferPointer { sums in
      frequencies.withUnsafeBufferPointer { frequencies in
        damping.withUnsafeBufferPointer { damping in
          for index in sums.indices {
            sums[index] += most * frequencies[index] / (frequencies[index] + damping[index])
          }
        }
      }
    }
  }

  private func scores(of records: RecordSet, _ numbers: [RecordNumber], from first: Int) throws
    -> [Double]
  {
    let state = finder.sources.state
    let perPosition =
      Self.lengthWeight * Double(max(state.recordCount, 1)) / Double(max(state.totalLength, 1))
    var counters = try terms[first...].map { try TermCounter($0.term, in: records, finder: finder) }
    // Each holds what its record's length takes off, until it is replaced by the score.
    var scores = try finder.sources.columns[.length].map(records) { _, length in
      Self.saturation * (1 - Self.lengthWeight + perPosition * Double(length))
    }
    for start in stride(from: 0, to: numbers.count, by: Tuning.recordsScoredAtOnce) {
      try finder.checkCancellation()
      let batch = numbers[start...].prefix(Tuning.recordsScoredAtOnce)
      var sums = [Double](repeating: 0, count: batch.count)
      for term in counters.indices where !counters[term].isEmpty {
        let most = terms[first + term].rarity * (Self.saturation + 1)
        let frequencies = counters[term].frequencies(in: batch)
        Self.add(frequencies, damped: scores[batch.indices], reaching: most, to: &sums)
      }
      scores.replaceSubrange(batch.indices, with: sums)
    }
    return scores
  }
}
