/// What a session remembers of its last keystrokes. It holds for one generation of the index.
struct SearchMemo: Sendable {
  private static let mostPages: Int = 12
  /// Pages with more bytes of records than this are not kept.
  private static let largestPage: Int = 256 << 10

  /// What is known about the words typed, which one more letter leaves true for all but the last.
  private var knowledge: WordKnowledge = WordKnowledge()
  private var generation: Int64?
  /// The last pages, which is what a backspace asks for.
  private var pages: [(query: SearchQuery, findings: Findings)] = []

  /// The page that a query asks for, from `memo` if it is there and into `memo` if it is not.
  static func findings(
    for query: SearchQuery, in snapshot: Snapshot, using memo: Locked<SearchMemo>
  ) throws -> Findings {
    // Taken out while it is in use, so that adding to it copies nothing.
    var known = memo.withLock { memo in
      defer { memo = SearchMemo() }
      return memo.valid(for: snapshot.generation)
    }
    defer { memo.withLock { $0 = known } }
    if let findings = known.findings(for: query) { return findings }
    let search = try Search(query, in: snapshot, knowledge: known.knowledge)
    known.knowledge = WordKnowledge()
    defer { if !search.knowledge.isLarge { known.knowledge = search.knowledge } }
    let findings = try search.findings()
    known.remember(findings, for: query)
    return findings
  }

  private func valid(for generation: Int64) -> SearchMemo {
    guard self.generation != generation else { return self }
    var fresh = SearchMemo()
    fresh.generation = generation
    return fresh
  }

  private func findings(for query: SearchQuery) -> Findings? {
    pages.last { $0.query == query && $0.query.text.utf8.elementsEqual(query.text.utf8) }?.findings
  }

  private mutating func remember(_ findings: Findings, for query: SearchQuery) {
    let size = findings.rows.reduce(0) {
      $0 + $1.record.fields.count + ($1.record.payload?.count ?? 0)
    }
    guard size <= Self.largestPage else { return }
    if pages.count == Self.mostPages { pages.removeFirst() }
    pages.append((query, findings))
  }
}
