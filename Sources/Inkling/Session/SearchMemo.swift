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
    let known = memo.withLock { $0.valid(for: snapshot.generation) }
    if let findings = known.findings(for: query) { return findings }
    let search = try Search(query, in: snapshot, knowledge: known.knowledge)
    let findings = try search.findings()
    memo.withLock { $0 = known.adding(findings, for: query, knowledge: search.knowledge) }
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

  private func adding(_ findings: Findings, for query: SearchQuery, knowledge: WordKnowledge)
    -> SearchMemo
  {
    var memo = self
    memo.knowledge = knowledge.isLarge ? WordKnowledge() : knowledge
    let size = findings.rows.reduce(0) {
      $0 + $1.record.fields.count + ($1.record.payload?.count ?? 0)
    }
    if size <= Self.largestPage {
      memo.pages = pages.suffix(Self.mostPages - 1) + [(query, findings)]
    }
    return memo
  }
}
