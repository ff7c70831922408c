import InklingSQLite
import InklingText
import Testing

@testable import Inkling

/// The fast paths change no answer, so only the work that a search does shows that they run.
///
/// A step is a chance to interrupt: a statement, 64 of SQLite's instructions, or a pass over a
/// column. Reading a record is a statement.
struct FastPathTests {
  private static let never: Int = 1 << 40

  private let crates: [Crate]

  init() {
    var dice = Dice(seed: 1)
    crates = dice.crates(0..<1_000)
  }

  @Test func aBroadPrefixIsAnsweredByItsSavedSet() async throws {
    func occurrencesRead(broadCost: Int) async throws -> Int? {
      try await SearchIndex.holding(crates) { $0.broadCost = broadCost }.store.pool.read {
        let finder = try Search(SearchQuery(), in: $0).matches.finder
        return try finder.postings(of: Term(.word, Key("re".utf8), isPrefix: true)).occurrenceCount
      }
    }
    #expect(try await occurrencesRead(broadCost: 500) == nil)
    #expect(try await occurrencesRead(broadCost: Self.never) ?? 0 > 500)
  }

  @Test(arguments: [SearchOrder.ascending("title"), .descending("title")])
  func aPageInAFieldsOrderReadsFewRecords(order: SearchOrder) async throws {
    let index = try await SearchIndex.holding(crates) { $0.landmarkSpacing = 16 }
    #expect(try await steps(of: SearchQuery(order: order, limit: 5), in: index) < crates.count / 8)
  }

  @Test func countsReadNoRecords() async throws {
    let index = try await SearchIndex.holding(crates) { $0.broadCost = 500 }
    let query = SearchQuery("re", limit: 1, countedFacets: ["kind", "size"])
    #expect(try await steps(of: query, in: index) < crates.count / 20)
  }

  @Test func theAnswerOfAFilterInSteadyUseIsKept() async throws {
    let index = try await SearchIndex.holding(crates) { $0.broadCost = 100 }
    // Each condition takes a pass over a column, for the quarter of the titles that start so.
    let conditions = (100..<200).map { SearchFilter.field("kind") != $0 }
    let query = SearchQuery("fo", filter: .all(of: conditions), limit: 1)
    #expect(try await steps(of: query, in: index) > conditions.count)
    for _ in 0..<4 { _ = try await index.search(query) }
    #expect(try await steps(of: query, in: index) < conditions.count / 2)
  }

  /// The words of the lexicon, the postings and the hits are all those of the keystroke before.
  @Test(arguments: [
    ("Kalamaz", "Kalamazo"), ("Kalamazoo Coun", "Kalamazoo Count"), ("lamaz", "lamazo"),
  ])
  func aLetterThatRulesNothingOutReadsLittle(before: String, after: String) async throws {
    let index = try await SearchIndex.titles(
      (1...9).map { "Kalamazoo County \($0)" } + ["Oslo", "Zug"])
    let cache = Locked<SessionCache?>(nil)
    try await index.answer(SearchQuery(before), cache: cache) { _ in }
    let inSession = try await steps {
      try await index.answer(SearchQuery(after), cache: cache) {
        #expect($0.hits.count == 9)
      }
    }
    let alone = try await steps { _ = try await index.search(after) }
    #expect(inSession * 5 < alone * 4)
  }

  @Test func aBackspaceReadsNothingButTheState() async throws {
    let (index, cache) = (try await SearchIndex.holding(crates), Locked<SessionCache?>(nil))
    for text in ["re", "red"] {
      try await index.answer(SearchQuery(text), cache: cache) { _ in }
    }
    #expect(
      try await steps {
        try await index.answer(SearchQuery("re"), cache: cache) { _ in }
      } <= 2)
  }

  @Test func aPagesRecordsAreReadSeveralAtATime() async throws {
    let index = try await SearchIndex.holding(crates)
    #expect(try await steps(of: SearchQuery(limit: 100), in: index) < 60)
  }

  @Test func aLoneAndIsNotTheWholeOfAOneWordTitle() async throws {
    let others = (1...40).map { "Andale\($0)" }
    let index = try await SearchIndex.titles(others)
    let titled = try await index.store.pool.read { snapshot in
      let matches = try Search(SearchQuery("peru and"), in: snapshot).matches
      let titles = Titles(
        matches: matches,
        records: RecordLoader(table: snapshot.records, cache: RecordLoader.Cache()))
      return try titles.records(among: matches.everyRecord, .equalToWords(1..<2), upTo: .asTyped)
    }
    #expect(titled.isEmpty)
  }

  @Test(arguments: [(2, false), (3, true)], [SearchOrder.typing, .ascending("title")])
  func typosAreLookedForOnlyIfTitlesDoNotFillThePage(
    page: (limit: Int, isLookedFor: Bool), order: SearchOrder
  ) async throws {
    let index = try await SearchIndex.titles((1...3).map { "Desert \($0)" } + ["Dessert"])
    let query = SearchQuery("desert", order: order, limit: page.limit)
    let cache = Locked<SessionCache?>(nil)
    try await index.answer(query, cache: cache) { _ in }
    #expect(cache.withLock { $0?.vocabulary.hasNeighbours } == page.isLookedFor)
  }

  /// The steps of a search, once an earlier one has loaded what the index keeps in memory.
  private func steps(of query: SearchQuery, in index: SearchIndex<Crate>) async throws -> Int {
    try #require(await index.search(query).hits.count == query.limit)
    return try await steps { _ = try await index.search(query) }
  }

  private func steps(of body: @escaping @Sendable () async throws -> Void) async throws -> Int {
    let count = Locked(0)
    let probe: @Sendable () -> Void = { count.withLock { $0 += 1 } }
    try await Interruption.probing(with: probe) { Task { try await body() } }.value
    return count.withLock { $0 }
  }
}
