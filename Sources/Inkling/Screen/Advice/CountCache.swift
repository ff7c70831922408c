/// A cache of the last few counts.
///
/// Counts for an empty text visit every record and are needed again and again. They have their own
/// quota, so the counts for passing keystrokes never evict them.
final class CountCache: Sendable {
  /// Works out the counts that the cache lacks.
  typealias Counter = @Sendable (SearchQuery, _ fixed: SearchFilter, Snapshot) throws -> Counts

  private struct Entry {
    /// The query without its counted facets. An entry serves any request for a subset of the facets
    /// that it counted.
    let query: SearchQuery
    let fixed: SearchFilter
    let generation: Int64
    let counts: Counts
  }

  private let entries: Locked<[Entry]> = Locked([])
  private let count: Counter

  init(_ count: @escaping Counter = { try Search($0, in: $2).counts(within: $1) }) {
    self.count = count
  }

  /// The counts for a query. A facet's counts ignore the query's own filter on that facet, but they
  /// always obey `fixed`.
  func counts(
    for query: SearchQuery, within fixed: SearchFilter = .all, in snapshot: Snapshot
  ) throws -> Counts {
    let facets = query.countedFacets ?? []
    var key = query
    key.countedFacets = nil
    // The meaning of `date:today` depends on the time, so the current minute is part of the key.
    if OperatorText.mayHaveOperators(query.text) {
      key.now = WallClock(now: query.now, timeZone: nil).now
    }
    let known = entries.withLock {
      $0.last { entry in
        (entry.generation, entry.query, entry.fixed) == (snapshot.generation, key, fixed)
          && facets.allSatisfy(entry.counts.facets.keys.contains)
      }
    }
    if let known { return known.counts }
    let counts = try count(query, fixed, snapshot)
    try Task.checkCancellation()
    let entry = Entry(query: key, fixed: fixed, generation: snapshot.generation, counts: counts)
    entries.withLock { entries in
      let current = entries.filter { $0.generation == entry.generation } + [entry]
      entries =
        current.filter(\.query.text.isEmpty).suffix(16)
        + current.filter { !$0.query.text.isEmpty }.suffix(4)
    }
    return counts
  }
}
