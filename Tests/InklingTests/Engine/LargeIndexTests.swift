import Foundation
import Testing

@testable import Inkling

/// An index of three column chunks against plain sorts and counts. Only such an index reaches a
/// column's floors, the sample for proximity, the tally by bytes and BM25's later batches.
struct LargeIndexTests {
  @Test func answersAgreeThroughEdits() async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    var crates = dice.crates(0..<5_000)
    let index = try await SearchIndex.holding(crates) { $0.landmarkSpacing = 8 }
    for round in FuzzSettings.rounds(or: 3) {
      let check = Check(index: index, crates: crates)
      let leaders = try await Set(check.typingOrder() + check.fieldOrders())
      try await check.filtersAndCounts()
      try await check.relevance()

      // The leaders go, and each round changes one chunk's records so that they may take the lead.
      crates.removeAll { leaders.contains($0.id) }
      var changed = dice.crates(5_000 + 20 * round..<5_020 + 20 * round)
      crates += changed
      for _ in 0..<20 {
        let place = round % 3 * 2_048 + dice.roll(0...800)
        crates[place] = Crate(id: crates[place].id, dice: &dice)
        crates[place].size = dice.pick([dice.roll(-20...20), dice.roll(9_980...10_020)])
        crates[place].score = dice.roll(1_990...2_010)
        changed.append(crates[place])
      }
      if round % 2 == 0 { try await index.delete(ids: leaders) }
      try await index.upsert(changed)
      if round % 2 == 1 { try await index.delete(ids: leaders) }
    }
    try await replaceLeadersOneByOne(of: &crates, in: index, dice: &dice)
  }

  /// Such a commit leaves most chunks as they are, with their floors, and may still add a landmark.
  private func replaceLeadersOneByOne(
    of crates: inout [Crate], in index: SearchIndex<Crate>, dice: inout Dice
  ) async throws {
    let orders: [(order: SearchOrder, key: (Crate) -> Int)] = [
      (.typing, { -$0.score }), (.ascending("size"), { $0.size ?? .max }),
      (.descending("size"), { -($0.size ?? -.max) }),
    ]
    for round in 0..<30 {
      var leaders: [Int] = []
      for (order, key) in orders {
        let first = try #require(await index.search("", order: order, limit: 1).hits.first)
        let place = try #require(crates.firstIndex { $0.id == first.id })
        #expect(key(crates[place]) == crates.lazy.map(key).min(), "\(order) in round \(round)")
        leaders.append(place)
      }
      let place = leaders[round % leaders.count]
      crates[place] = Crate(id: crates[place].id, dice: &dice)
      try await index.upsert(crates[place])
    }
  }
}

/// Compares one state of an index with its records.
private struct Check {
  private let index: SearchIndex<Crate>
  /// In the order of equally good matches.
  private let crates: [Crate]

  /// Takes the records in the order in which they were added.
  init(index: SearchIndex<Crate>, crates: [Crate]) {
    self.index = index
    self.crates = crates.sorted {
      $0.score == $1.score ? $0.title.count < $1.title.count : $0.score > $1.score
    }
  }

  /// Returns the first hit of each query.
  func typingOrder() async throws -> [Int] {
    var leaders = [try await expect(SearchQuery(), toList: crates)]
    let byShareOfTitle = crates.map {
      ($0, StaticRank(boost: $0.score.fieldValue, title: $0.title).keyByShareOfTitle)
    }.sorted { $0.1 < $1.1 }.map(\.0)
    for text in ["re", "red fox ", "fox red "] {
      let words = text.split(separator: " ").map(String.init)
      var tiers: [[Crate]] = [[], [], [], []]
      for crate in byShareOfTitle {
        let isApart = words.count > 1 && !Self.has(words[0], then: words[1], in: crate.titleWords)
        tiers[(isApart ? 2 : 0) + (crate.title.hasPrefix(words[0]) ? 0 : 1)].append(crate)
      }
      let due = Array(tiers.joined())
      leaders.append(try await expect(SearchQuery(text), toList: due))
      try await expect(
        SearchQuery(text, filter: .field("kind") == 2), toList: due.filter { $0.kind == 2 })
    }
    return leaders
  }

  /// Returns the first hit of each query.
  func fieldOrders() async throws -> [Int] {
    let orders: [(SearchOrder, (Crate, Crate) -> Bool)] = [
      (.ascending("title"), { $0.title < $1.title }),
      (.descending("title"), { $0.title > $1.title }),
      (.ascending("size"), { $0.size ?? .max < $1.size ?? .max }),
      (.descending("size"), { $0.size ?? .min > $1.size ?? .min }),
    ]
    var leaders: [Int] = []
    for (order, precedes) in orders {
      let due = crates.sorted(by: precedes)
      leaders.append(try await expect(SearchQuery(order: order), toList: due))
      try await expect(
        SearchQuery("den ", order: order), toList: due.filter { $0.bodyWords.contains("den") })
    }
    return leaders
  }

  /// The filter is used often enough for its answer to be kept.
  func filtersAndCounts() async throws {
    for word in ["oak", "den", "den", "oak", "red"] {
      let query = SearchQuery(word + " ", filter: .field("size") < 5_000, countedFacets: ["kind"])
      let due = crates.filter {
        $0.size ?? .max < 5_000 && ($0.bodyWords.contains(word) || $0.titleWords.contains(word))
      }
      let page = try await index.search(query)
      let counts = (page.counts?["kind"] ?? []).map { ($0.value, $0.count) }
      #expect(page.total == due.count, "\(word)")
      #expect(
        Dictionary(uniqueKeysWithValues: counts)
          == Dictionary(due.map { ($0.kind.fieldValue, 1) }, uniquingKeysWith: +), "\(word)")
    }
  }

  func relevance() async throws {
    let words = ["oak", "den", "fox"]
    let scores = scores(for: words)
    let due = scores.values.sorted(by: >)
    // The first page needs only the rare word's records, and the later one needs the others too.
    for offset in [0, 1_200] {
      let query = SearchQuery(words.joined(separator: " ") + " ", order: .relevance, offset: offset)
      let found = try await index.search(query).hits.map { scores[$0.id] ?? 0 }
      #expect(found.elementsEqual(due[offset...].prefix(query.limit)) { abs($0 - $1) < 1e-9 })
    }
  }

  /// BM25 with a bonus for each pair, by id. The title counts twice.
  private func scores(for words: [String]) -> [Int: Double] {
    let total = Double(crates.count)
    let lengths = crates.map { Double($0.titleWords.count + $0.bodyWords.count) }
    let average = lengths.reduce(0, +) / total
    let frequencies = words.map { word in
      crates.map { crate in
        Double((crate.titleWords.contains(word) ? 2 : 0) + crate.bodyWords.count { $0 == word })
      }
    }
    let rarities = frequencies.map { Double($0.count { $0 > 0 }) }.map {
      log(1 + (total - $0 + 0.5) / ($0 + 0.5))
    }
    var scores: [Int: Double] = [:]
    for (place, crate) in crates.enumerated() {
      let damping = 1.2 * (0.25 + 0.75 * lengths[place] / average)
      var score = 0.0
      for word in words.indices {
        let frequency = frequencies[word][place]
        score += rarities[word] * 2.2 * frequency / (frequency + damping)
        if word > 0, Self.has(words[word - 1], then: words[word], in: crate.bodyWords) {
          score += 0.3 * min(rarities[word - 1], rarities[word])
        }
      }
      scores[crate.id] = score
    }
    return scores
  }

  /// Checks a short first page, a second one and one far down, and returns the first id.
  @discardableResult
  private func expect(_ query: SearchQuery, toList due: [Crate]) async throws -> Int {
    var query = query
    for (offset, limit) in [(0, 3), (10, 20), (due.count / 2, 5)] {
      (query.offset, query.limit) = (offset, limit)
      let found = try await index.search(query).hits.map(\.id)
      #expect(found == due[offset...].prefix(limit).map(\.id), "\(query)")
    }
    return due[0].id
  }

  private static func has(_ word: String, then next: String, in words: [String]) -> Bool {
    zip(words, words.dropFirst()).contains { $0 == word && $1 == next }
  }
}
