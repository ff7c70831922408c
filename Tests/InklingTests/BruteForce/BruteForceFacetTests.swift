import Foundation
import Inkling
import InklingText
import Testing

/// Filters, counts and field orders against ``NaiveIndex``.
struct BruteForceFacetTests {
  /// The values of each facet that is counted.
  private static let facets: [String: @Sendable (Item) -> [FieldValue]] = [
    "genre": { [.text($0.genre.rawValue)] }, "tags": { $0.tags.map(FieldValue.text) },
    "year": { $0.year.map { [.integer(Int64($0))] } ?? [] }, "isRead": { [.bool($0.isRead)] },
    "edited": { [.date($0.edited)] },
  ]

  @Test(arguments: BruteForceTests.runs)
  func filtersAndCountsAgree(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 120, setup: setup)
    for _ in 0..<10 { try await trial.edit() }
    let model = trial.model
    for round in FuzzSettings.rounds(or: 120) {
      var request = trial.request(conditions: 1...3)
      if round % 3 > 0 { request.clauses = [] }
      var query = request.query
      query.countedFacets = trial.dice.several(0...3) { $0.pick(Self.facets.keys.sorted()) }
      let page = try await trial.index.search(query)

      let conditions = request.conditions
      request.conditions = []
      let matches = try await model.hits(for: request).map(\.item)
      let passing = matches.filter { item in conditions.allSatisfy { $0.holds(item) } }
      try #require(page.hits.map(\.id) == passing.map(\.id), "\(query)")
      #expect(page.total == passing.count && page.isTotalExact)
      for (name, values) in Self.facets where query.countedFacets?.contains(name) == true {
        let others = conditions.filter { $0.fields != [name] }
        let counted = matches.filter { item in others.allSatisfy { $0.holds(item) } }
        let expected = Dictionary(
          counted.flatMap { Set(values($0)) }.map { ($0, 1) }, uniquingKeysWith: +)
        let counts = try #require(page.counts?[name])
        #expect(
          Dictionary(counts.map { ($0.value, $0.count) }, uniquingKeysWith: +) == expected,
          "\(query)")
        #expect(counts.map(\.count) == expected.values.sorted(by: >))
      }
    }
  }

  @Test(arguments: BruteForceTests.runs)
  func fieldOrdersAgree(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 120, setup: setup)
    for _ in 0..<20 { try await trial.edit() }
    let model = trial.model
    let tags = Dice.tags.sorted()
    let english = Locale(identifier: "en")
    let texts = Set(trial.items.flatMap { [$0.title, $0.body ?? ""] }).sorted {
      $0.compare($1, locale: english) == .orderedAscending
    }
    let keys: [(field: String, key: (Item) -> Double?)] = [
      ("score", { $0.score }), ("edited", { $0.edited.timeIntervalSinceReferenceDate }),
      ("year", { $0.year.map(Double.init) }), ("isRead", { $0.isRead ? 1 : 0 }),
      ("tags", { $0.tags.first.flatMap(tags.firstIndex).map(Double.init) }),
      ("title", { texts.firstIndex(of: $0.title).map(Double.init) }),
      ("body", { $0.body.flatMap(texts.firstIndex).map(Double.init) }),
    ]
    for round in FuzzSettings.rounds(or: 80) {
      var request = trial.request(conditions: 0...1)
      if round % 3 > 0 { request.clauses = [] }
      let (field, key) = trial.dice.pick(keys)
      let sign: Double = trial.dice.pick([1, -1])
      let hits = try await model.hits(for: request)
      let sureness = Dictionary(uniqueKeysWithValues: hits.map { ($0.item.id, $0.sureness) })
      let rank = { (item: Item) in
        (sureness[item.id] ?? 0, key(item).map { $0 * sign } ?? .infinity)
      }
      let expected = model.sorted(trial.items.filter { sureness[$0.id] != nil }, item: \.self) {
        rank($0) < rank($1)
      }
      var query = request.query
      query.order = sign > 0 ? .ascending(field) : .descending(field)
      query.limit = trial.dice.roll(1...40)
      query.countedFacets = trial.dice.pick([nil, ["isRead"]])
      let page = try await trial.index.search(query)
      try #require(page.hits.map(\.id) == expected.prefix(query.limit).map(\.id), "\(query)")
      #expect(page.isTotalExact || query.countedFacets == nil)
      #expect(page.isTotalExact ? page.total == expected.count : page.total <= expected.count)
      #expect(page.hasMore == (expected.count > query.limit), "\(query)")
    }
  }
}
