import Inkling
import InklingText
import Testing

/// Choices, promotion, several sort keys, groups and offsets against ``NaiveIndex``.
struct BruteForceArrangementTests {
  @Test(arguments: BruteForceTests.runs)
  func arrangementsAgree(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 70, setup: setup)
    var (model, lifted) = (trial.model, 0)
    for round in FuzzSettings.rounds(or: 90) {
      if round % 20 == 19 {
        for _ in 0..<3 { try await trial.edit() }
        if round == 39 { try await trial.index.compact() }
        model = trial.model
      }
      var request = trial.request(conditions: 0...(round % 4 == 0 ? 1 : 0))
      if round % 5 == 0 { request.clauses = [] }
      let matches = try await model.hits(for: request).map(\.item)
      for _ in 0..<trial.dice.roll(0...3) { try await trial.choose(for: request, among: matches) }
      if round % 2 == 0 { request = Self.beginning(of: request) }

      let arrangement = trial.dice.arrangement()
      let ordered = try await model.ordered(request, as: arrangement, choices: trial.choices)
      let unchosen = try await model.ordered(request, as: arrangement, choices: NaiveChoices())
      if ordered.first?.id != unchosen.first?.id { lifted += 1 }
      var query = arrangement.applied(to: request.query)
      for (offset, limit) in [(0, .max), (0, 3), (trial.dice.roll(0...ordered.count + 1), 4)] {
        (query.offset, query.limit) = (offset, limit)
        try expect(try await trial.index.search(query), toList: ordered)
      }
    }
    #expect(try await trial.index.check() == [])
    #expect(lifted > 3)
  }

  @Test(arguments: BruteForceTests.runs)
  func aValueHasItsOffset(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 80, setup: setup)
    let model = trial.model
    for _ in FuzzSettings.rounds(or: 40) {
      var request = trial.request(conditions: 0...1)
      if !trial.dice.oneIn(4) { request.clauses = [] }
      let (field, isAscending) = (trial.dice.pick(Item.facets + ["title"]), trial.dice.oneIn(2))
      let arrangement = Arrangement(
        keys: [.field(field, isAscending: isAscending)],
        promoted: trial.dice.oneIn(3) ? trial.dice.condition() : nil)
      let value = trial.dice.pick(trial.items).firstValue(of: field)
      func rank(_ value: FieldValue) -> Double {
        model.rank(of: value, in: field).map { isAscending ? $0 : -$0 } ?? .infinity
      }
      let sureness = try await model.hits(for: request).map(\.sureness)
      let ordered = try await model.ordered(request, as: arrangement, choices: NaiveChoices())
      let before = ordered.prefix(sureness.count { $0 == sureness.min() }).prefix {
        arrangement.promoted?.holds($0) == true || rank($0.firstValue(of: field)) < rank(value)
      }
      let query = arrangement.applied(to: request.query)
      #expect(try await trial.index.offset(of: value, in: query) == before.count, "\(query)")
    }
  }

  /// The reference scorer cannot order near ties, so groups are held to the ungrouped order.
  @Test(arguments: BruteForceTests.seeds)
  func groupsFollowTheOrderByRelevance(seed: Int) async throws {
    var trial = try await Trial(seed: seed, records: 80)
    for _ in FuzzSettings.rounds(or: 25) {
      let request = trial.request(conditions: 0...1)
      var query = trial.dice.arrangement().applied(to: request.query)
      let grouping = query.grouping
      (query.order, query.grouping) = (.relevance, nil)
      func listed() async throws -> [Item] {
        try await trial.index.search(query).hits.flatMap { hit in
          trial.items.filter { $0.id == hit.id }
        }
      }
      let before = try await listed()
      try await trial.choose(for: request, among: before)
      let ordered = try await listed()
      #expect(Set(ordered.map(\.id)) == Set(before.map(\.id)))
      (query.grouping, query.offset, query.limit) = (grouping, trial.dice.roll(0...4), 6)
      try expect(try await trial.index.search(query), toList: ordered)
    }
  }

  /// What was in the field a few keystrokes earlier.
  private static func beginning(of request: Request) -> Request {
    guard let word = request.clauses.first?.words.first else { return request }
    var shorter = request
    shorter.clauses = [Request.Clause(words: [String(word.prefix(3).prefix { $0 != "-" })])]
    shorter.isUnfinished = true
    return shorter
  }

  private func expect(_ page: SearchPage<Item>, toList ordered: [Item]) throws {
    let query = page.query
    var listed = ordered
    if let grouping = query.grouping {
      listed = NaiveIndex.groups(of: ordered, by: grouping.field).flatMap {
        $0.prefix(grouping.hitsPerGroup)
      }
      #expect(page.isTotalExact)
      #expect(page.topHits.map(\.id) == ordered.prefix(grouping.topHitLimit).map(\.id), "\(query)")
      for hit in page.hits + page.topHits {
        let value = ordered.first { $0.id == hit.id }?.firstValue(of: grouping.field)
        let count = ordered.count { $0.firstValue(of: grouping.field) == value }
        #expect(hit.group?.value == value && hit.group?.count == count, "\(query)")
      }
    }
    let due = listed.dropFirst(query.offset)
    try #require(page.hits.map(\.id) == due.prefix(query.limit).map(\.id), "\(query)")
    #expect(page.hasMore == (due.count > query.limit), "\(query)")
    #expect(page.isTotalExact ? page.total == ordered.count : page.total <= ordered.count)
  }
}
