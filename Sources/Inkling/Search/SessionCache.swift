/// What a session remembers from one keystroke to the next. It holds for one generation of the
/// index. A search outside a session has one of its own.
final class SessionCache: @unchecked Sendable {
  let vocabulary: Vocabulary.Cache = Vocabulary.Cache()
  let postings: PostingsCache = PostingsCache()
  let records: RecordLoader.Cache = RecordLoader.Cache()
  private let generation: Int64
  /// The last pages, which is what a backspace asks for.
  private var pages: [(query: SearchQuery, findings: Findings)] = []

  init(generation: Int64) { self.generation = generation }

  /// Lends `body` a session's cache. It is off the shelf meanwhile, so no two threads share it.
  static func using<Result>(
    _ shelf: Locked<SessionCache?>, at generation: Int64, _ body: (SessionCache) throws -> Result
  ) rethrows -> Result {
    let earlier = shelf.withLock { $0.take() }
    let cache = earlier?.generation == generation ? earlier : nil
    let lent = cache ?? SessionCache(generation: generation)
    defer {
      lent.vocabulary.trim()
      lent.postings.trim()
      shelf.withLock { $0 = lent }
    }
    return try body(lent)
  }

  func findings(for query: SearchQuery, at revision: Int64, or find: () throws -> Findings)
    rethrows -> Findings
  {
    let known = pages.indices.last {
      pages[$0].query.text.utf8.count == query.text.utf8.count
        && pages[$0].findings.revision == revision
        && pages[$0].query.text.utf8.elementsEqual(query.text.utf8) && pages[$0].query == query
    }
    if let known { return pages[known].findings }
    let findings = try find()
    if findings.byteCount <= Tuning.sessionCacheBytes / Tuning.rememberedPages {
      if pages.count == Tuning.rememberedPages { pages.removeFirst() }
      pages.append((query, findings))
    }
    return findings
  }
}
