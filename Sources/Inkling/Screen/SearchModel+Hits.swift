/// The hits, and moving through a long list of them.
extension SearchModel where Record: Identifiable & SendableMetatype, Record.ID: Codable & Sendable {
  /// The index that is searched. A model that was made with `by:` stores no records, so any call to
  /// its index throws ``SearchError/Code/notFound``.
  public var index: SearchIndex<Record> { hitLoader?.index ?? .failing(with: .noIndexOfRecords) }

  /// The hits that are loaded. They stay until new ones replace them all at once.
  ///
  /// A model that was made with `by:` has ``matches`` instead.
  public var hits: [SearchHit<Record>] { window.hits }

  /// The ``hits`` divided into their groups. It is empty without a
  /// ``SearchConfiguration/grouping``.
  ///
  /// - Complexity: Linear in the number of hits.
  public var sections: [SearchSection<Record>] {
    window.sections(labelledBy: configuration.label)
  }

  /// The best few hits across all groups. It is empty without a ``SearchConfiguration/grouping``.
  public var topHits: [SearchHit<Record>] { window.topHits }

  /// Whether ``loadMore()`` would add hits.
  public var hasMore: Bool { window.hasMore }

  /// The number of hits that come before ``hits``. It is zero unless there has been a jump, or hits
  /// have been dropped to stay within ``SearchConfiguration/loadedHitLimit``.
  public var hitOffset: Int { window.offsets.lowerBound }

  /// The query that the hits answer, for a screen that asks more about one of them.
  package var shownQuery: SearchQuery? { hits.isEmpty ? nil : window.query }

  /// Loads the next page of hits, if there is one and no search is under way.
  ///
  /// - Complexity: That of finding one page, unless the index has changed since the last.
  public func loadMore() {
    guard hasMore, indexPhase == .results else { return }
    indexPhase = .searching
    hitLoader?.loadLater(configuration.paging)
  }

  /// Loads the page before ``hitOffset``, if there is one and no search is under way.
  public func loadEarlier() {
    guard hitOffset > 0, indexPhase == .results else { return }
    indexPhase = .searching
    hitLoader?.loadEarlier(configuration.paging)
  }

  /// Replaces the hits with the page that begins at `offset`. An offset past the end loads the last
  /// page.
  public func jump(toOffset offset: Int) { inputDidChange(jumpingTo: .offset(offset)) }

  /// Replaces the hits with the page that begins where `value` would be in the ``order``, such as
  /// at a letter of an A to Z index. A value past the end loads the last page.
  ///
  /// The order must begin with a field, and there must be no grouping. Otherwise the search fails
  /// with ``SearchError/Code/invalidQuery``.
  public func jump(to value: some FieldConvertible) {
    inputDidChange(jumpingTo: .value(value.fieldValue))
  }

  /// Tells the index that the user chose a hit, which then comes first for the text that was
  /// searched for. See ``SearchIndex/recordChoice(id:for:)``.
  ///
  /// It returns at once. An index that cannot be written to learns nothing.
  public func choose(_ hit: SearchHit<Record>) {
    let text = fieldState.searched.searchText
    store.writes.tasks.add {
      Task { [index] in _ = try? await index.recordChoice(id: hit.id, for: text) }
    }
  }

  var hitLoader: HitLoader<Record>? { loader as? HitLoader<Record> }

  private var window: HitWindow<Record> { hitLoader?.window ?? HitWindow() }
}
