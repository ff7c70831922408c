import Inkling
import InklingText
import Testing

/// The engine against ``NaiveIndex``, over seeded random records, edits and queries.
struct BruteForceTests {
  static let seeds: [Int] = [FuzzSettings.seed, FuzzSettings.seed + 1]

  /// Each setup with a seed of its own.
  static let runs: [(Int, Trial.Setup)] = Array(zip(FuzzSettings.seed..., Trial.Setup.allCases))

  @Test(arguments: runs)
  func matchesAndOrderAgreeThroughEdits(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 300, setup: setup)
    var model = trial.model
    var (tiers, classes) = (Set<[Int]>(), Set<Closeness>())
    for round in FuzzSettings.rounds(or: 150) {
      if round % 30 == 29 {
        if round == 119 { try await trial.startOver(records: 250) }
        for _ in 0..<6 { try await trial.edit() }
        model = trial.model
      }
      let request = trial.request(conditions: 0...(round % 4 == 0 ? 1 : 0))
      let expected = try await model.hits(for: request)
      var query = request.query
      // The rules look only as far as the page needs.
      for limit in [.max, 20, trial.dice.roll(1...expected.count + 1)] {
        query.limit = limit
        let page = try await trial.index.search(query)
        let due = expected.prefix(limit)
        try #require(page.hits.map(\.id) == due.map(\.item.id), "\(query)")
        for (hit, due) in zip(page.hits, due.prefix(30)) {
          if due.needsTypo { #expect(hit.typoCount > 0, "\(query)") }
          if due.closeness == .asTyped { #expect(hit.typoCount == 0, "\(query)") }
        }
        #expect(page.hasMore == (expected.count > limit))
        #expect(page.isTotalExact ? page.total == expected.count : page.total <= expected.count)
      }
      tiers.formUnion(expected.map(\.tier))
      classes.formUnion(expected.map(\.closeness))
    }
    #expect(try await trial.index.check() == [])
    #expect(try await trial.index.count() == trial.items.count)
    // The run means little unless it reached the rarer rules.
    #expect(tiers.count >= 16 && classes.isSuperset(of: [.shortened, .likely, .unlikely]))
  }

  @Test func aPrefixFindsFrequentAndRareCompletions() async throws {
    var trial = try await Trial(seed: FuzzSettings.seed, records: 200)
    let stem = Dice.crowdedStem
    for word in [stem, stem + "ba"] { try await trial.repeatOften(word) }
    let model = trial.model
    for prefix in [String(stem.dropLast()), stem, stem + "b", stem + "ba", stem + "l"] {
      let request = Request(
        clauses: [Request.Clause(words: [prefix])], isUnfinished: true, allowsTypos: false)
      let page = try await trial.index.search(request.query)
      let expected = try await model.hits(for: request)
      #expect(page.hits.map(\.id) == expected.map(\.item.id), "\(prefix)")
    }
  }

  @Test(arguments: seeds)
  func pagingReachesEachMatchOnce(seed: Int) async throws {
    var trial = try await Trial(seed: seed, records: 100)
    for _ in FuzzSettings.rounds(or: 20) {
      var query = trial.request(conditions: 0...1).query
      query.order = trial.dice.pick([.typing, .relevance, .descending("score"), .ascending("year")])
      let all = try await trial.index.search(query).hits.map(\.id)
      query.limit = all.count / 5 + 1
      var paged: [Int] = []
      for offset in stride(from: 0, through: all.count, by: query.limit) {
        query.offset = offset
        let page = try await trial.index.search(query)
        paged += page.hits.map(\.id)
        #expect(page.hasMore == (paged.count < all.count), "\(query)")
      }
      #expect(paged == all && Set(all).count == all.count, "\(query)")
    }
  }

  @Test(arguments: seeds)
  func aSessionAnswersAsOneShotSearchesDo(seed: Int) async throws {
    var trial = try await Trial(seed: seed, records: 150)
    let session = trial.index.session()
    var outcomes = session.outcomes.makeAsyncIterator()
    func summary(_ page: SearchPage<Item>) -> [String] {
      page.hits.map { "\($0) \($0.highlight("body")) \($0.typoCount)" }
        + ["\(page.total) \(page.isTotalExact) \(page.hasMore) \(page.correction ?? "")"]
    }
    for _ in FuzzSettings.rounds(or: 20) {
      var query = trial.request(conditions: 0...1).query
      query.order = trial.dice.pick([.typing, .typing, .relevance, .ascending("title")])
      query.limit = trial.dice.pick([5, 20, 40])
      let text = query.text
      for length in Array(0...text.count) + (0..<text.count).reversed() {
        query.text = String(text.prefix(length))
        if trial.dice.oneIn(15) { try await trial.edit() }
        session.update(query)
        let page = try #require(await outcomes.next()).result.get()
        let (found, due) = (summary(page), summary(try await trial.index.search(query)))
        try #require(found == due, "\(query)")
      }
    }
  }

  @Test(arguments: runs)
  func partialMatchesFollowTheFullOnes(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 80, setup: setup)
    let model = trial.model
    var partialCount = 0
    for _ in FuzzSettings.rounds(or: 40) {
      var request = trial.request(conditions: 0...1)
      request.partialMatches = trial.dice.pick([.whenEmpty, .after])
      let hits = try await model.hits(for: request)
      let full = hits.map(\.item.id)
      let (wants, count) = (try await model.wants(of: request), request.clauses.count)
      let uses = wants.map { want in
        model.entries.count { entry in
          want.ways.contains { $0.closeness == .asTyped && $0.isIn(entry, fields: request.fields) }
        }
      }
      let isGuess = !uses.contains(0) && hits.allSatisfy(\.closeness.isGuess)
      let isListed = count > 1 && (full.isEmpty || isGuess || request.partialMatches == .after)
      let scores =
        try await isListed ? model.scores(for: request).filter { !full.contains($0.key) } : [:]
      let titled = model.entries.filter { entry in
        let match = NaiveMatch(entry: entry, wants: wants, request: request)
        return scores[entry.item.id]?.tier ?? 2 < 2
          && wants.contains {
            $0.ways.contains { $0.closeness == .asTyped && $0.isIn(entry, fields: request.fields) }
          }
          && [0..<count - 1, 1..<count].contains { match.isTitled($0, upTo: .asTyped) }
      }
      let better = uses.first ?? 0 > uses.last ?? 0 ? 1..<count : 0..<max(count - 1, 0)
      let isBetter = {
        NaiveMatch(entry: $0, wants: wants, request: request).isTitled(better, upTo: .asTyped)
      }
      let first =
        full + model.sorted(titled, item: \.item) { isBetter($0) && !isBetter($1) }.map(\.item.id)
      let rest = scores.filter { !first.contains($0.key) }.values.sorted { $0.precedes($1) }

      var query = request.query
      query.countedFacets = []
      let page = try await trial.index.search(query)
      try #require(page.hits.prefix(first.count).map(\.id) == first, "\(query)")
      let found = page.hits.dropFirst(first.count).map { scores[$0.id] }
      #expect(found.elementsEqual(rest) { $0?.isClose(to: $1) == true }, "\(query)")
      #expect(page.total == page.hits.count)
      #expect(page.hits.prefix(full.count).allSatisfy { $0.missingWords.isEmpty })
      partialCount += page.hits.count { !$0.missingWords.isEmpty }
    }
    #expect(partialCount > 0)
  }

  @Test(arguments: runs)
  func relevanceAgreesWithAReferenceScorer(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 120, setup: setup)
    for _ in 0..<10 { try await trial.edit() }
    let model = trial.model
    for _ in FuzzSettings.rounds(or: 40) {
      var request = trial.request(conditions: 0...1)
      guard !request.clauses.isEmpty else { continue }
      request.order = .relevance
      let expected = try await model.scores(for: request)
      let best = expected.values.sorted { $0.precedes($1) }
      var query = request.query
      for limit in [.max, 5] {
        query.limit = limit
        let found = try await trial.index.search(query).hits.map { expected[$0.id] }
        try #require(
          found.elementsEqual(best.prefix(limit)) { $0?.isClose(to: $1) == true }, "\(query)")
      }
    }
  }
}
