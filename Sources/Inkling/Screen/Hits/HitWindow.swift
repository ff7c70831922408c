/// An unbroken stretch of one query's hits, all from one state of the index.
struct HitWindow<Record: Identifiable & SendableMetatype> where Record.ID: Codable & Sendable {
  private(set) var query: SearchQuery = SearchQuery()
  private(set) var hits: [SearchHit<Record>] = []
  /// The offsets of the stretch in the whole list. A record that does not decode takes up an offset
  /// but has no hit.
  private(set) var offsets: Range<Int> = 0..<0
  private(set) var topHits: [SearchHit<Record>] = []
  /// The exact number of matches, if any page has reported it.
  private(set) var total: Int?
  private(set) var misspelling: Misspelling?

  /// The length of the whole list, if any page reached its end.
  private var end: Int? = 0
  private var revision: Int64?

  var hasMore: Bool { offsets.upperBound < end ?? .max }

  /// Starts again from one page.
  mutating func replace(with page: SearchPage<Record>) {
    // Only a first page has a correction, so a later page of the same query keeps that one.
    (query.offset, query.limit) = (page.query.offset, page.query.limit)
    if page.query.offset == 0 || page.query != query { misspelling = page.misspelling }
    (hits, offsets, topHits) = (page.hits, page.offsets, page.topHits)
    (query, revision, total, end) = (page.query, page.revision, nil, nil)
    noteSize(from: page)
  }

  /// Whether a page of the same query comes from the same state of the index, so that it can be
  /// added with no hit missed or repeated.
  func fits(_ page: SearchPage<Record>) -> Bool { page.revision == revision }

  /// Adds a page for which ``fits(_:)`` is true, and drops the hits outside `kept`.
  mutating func add(_ page: SearchPage<Record>, keeping kept: Range<Int>) {
    let new = page.offsets
    hits.replaceSubrange(index(of: new.lowerBound)..<index(of: new.upperBound), with: page.hits)
    hits.removeSubrange(index(of: kept.upperBound)...)
    hits.removeSubrange(..<index(of: kept.lowerBound))
    offsets = (min(offsets.lowerBound, new.lowerBound)..<max(offsets.upperBound, new.upperBound))
      .clamped(to: kept)
    noteSize(from: page)
  }

  func sections(labelledBy label: SearchConfiguration.Labeler) -> [SearchSection<Record>] {
    query.grouping?.runs(of: hits.compactMap(\.group), labelledBy: label).map {
      SearchSection(
        value: $0.group.value, label: $0.label, count: $0.group.count, hits: Array(hits[$0.offsets])
      )
    } ?? []
  }

  private func index(of offset: Int) -> Int { hits.partitioningIndex { $0.position >= offset } }

  private mutating func noteSize(from page: SearchPage<Record>) {
    if page.isTotalExact { total = page.total }
    if !page.hasMore { end = page.offsets.upperBound }
  }
}
