import Testing

@testable import Inkling

/// A loop over what is already in memory runs no statement, and so must look for a cancellation
/// itself.
struct LoopCancellationTests {
  enum Loop: CaseIterable {
    case staticRanks, floors, counts, filter, positions

    /// Loads all that the loop reads, and returns the loop.
    fileprivate func prepare(in snapshot: Snapshot) throws -> () throws -> Void {
      let records = try snapshot.everyRecord()
      let staticRanks = try snapshot.columnReader[.staticRank]
      let kinds = try snapshot.columnReader[.facet(snapshot.layout.position(ofFacet: "kind"))]
      let matches = try Search(SearchQuery("red fox"), in: snapshot).matches
      let inARow = {
        try Proximity(matches: matches).records(among: records, withInARow: 0..<2, inField: 0) {
          matches.plan.words[$0].alternatives(upTo: .asTyped)
        }
      }
      _ = (try staticRanks.chunk(at: 0), try kinds.chunk(at: 0))
      _ = try inARow()
      return {
        var lowest = LowestKeys(1)
        switch self {
        case .staticRanks: try staticRanks.forEachValue(of: records) { lowest.add($0, key: $1) }
        case .floors: try staticRanks.add(records, to: &lowest) { $0 }
        case .counts: _ = try kinds.tally(records)
        case .filter: _ = try kinds.select(from: records) { _ in true }
        case .positions: _ = try inARow()
        }
      }
    }
  }

  @Test(arguments: Loop.allCases)
  func stops(_ loop: Loop) async throws {
    var dice = Dice(seed: 1)
    let index = try await SearchIndex.holding(dice.crates(0..<64))
    let wasStopped = Locked(false)
    let read = Task {
      try await index.store.pool.read { snapshot in
        let run = try loop.prepare(in: snapshot)
        withUnsafeCurrentTask { $0?.cancel() }
        do { try run() } catch is CancellationError { wasStopped.withLock { $0 = true } }
      }
    }
    await #expect(throws: CancellationError.self) { try await read.value }
    #expect(wasStopped.withLock { $0 })
  }
}
