/// The last few counts over an empty text. They visit every record, and typing does not change them.
final class CountCache: Sendable {
  private struct Entry {
    let query: SearchQuery
    let fixed: SearchFilter
    let generation: Int64
    let counts: Search.Counts
  }

  private let entries: Locked<[Entry]> = Locked([])

  /// The counts for a query, with a further filter that even a facet's own counts obey.
  func counts(
    for query: SearchQuery, within fixed: SearchFilter = .all, in snapshot: Snapshot
  ) throws -> Search.Counts {
    let known = entries.withLock {
      $0.last { ($0.generation, $0.query, $0.fixed) == (snapshot.generation, query, fixed) }
    }
    if let known { return known.counts }
    let counts = try Search(query, in: snapshot).counts(within: fixed)
    try Task.checkCancellation()
    guard query.text.isEmpty else { return counts }
    let entry = Entry(query: query, fixed: fixed, generation: snapshot.generation, counts: counts)
    entries.withLock { $0 = $0.suffix(7) + [entry] }
    return counts
  }
}
