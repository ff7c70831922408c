import Observation

/// Keeps the matches of an array in step with a search field.
///
/// The index answers when it is up to date. While it is far behind the array, a scan for the
/// literal text answers first, and the index's answer replaces that later.
@MainActor @Observable
final class ArraySearch<Record> {
  private struct Request: Equatable {
    let field: FieldState.Request
    let keepsOrder: Bool
    let listsNothing: Bool
  }

  /// The matches on screen. They stay until new ones arrive.
  private(set) var shown: ArrayMatches<Record> = ArrayMatches()
  private(set) var phase: SearchPhase = .idle
  /// Called when background work has changed the matches or the phase.
  @ObservationIgnored var onOutcome: () -> Void = {}
  /// Counts the array's matches. It is `nil` until a version of the array has been indexed.
  @ObservationIgnored private(set) var countCache: CountCache?

  let indexer: ArrayIndexer<Record>
  let work: LiveWork

  /// The work that finds the model's hits, if it has any. Both use one connection, and a page of hits
  /// takes far less time than all the matches, so it goes first.
  private let hitWorks: [LiveWork]
  @ObservationIgnored private var request: Request?
  @ObservationIgnored private var query: SearchQuery = SearchQuery()
  /// The number of the oldest version of the array that may still be shown.
  ///
  /// A keystroke raises it to the newest version, but a change to the array alone does not.
  /// Otherwise an array that changes all the time would never get its matches shown.
  @ObservationIgnored private var oldestWanted: Int = 0

  init(_ indexer: ArrayIndexer<Record>, after hitWorks: [LiveWork] = []) {
    (self.indexer, self.hitWorks) = (indexer, hitWorks)
    work = indexer.store.observer.liveWork.add(priority: .userInitiated)
    indexer.onProgress = { [weak self] in
      self?.resetCounts()
      self?.refresh()
      self?.onOutcome()
    }
  }

  var records: [Record] {
    get {
      access(keyPath: \.records)
      return indexer.newest.records
    }
    set {
      withMutation(keyPath: \.records) { indexer.update(to: newValue) }
      if needsSearch, !indexer.isFarBehind { phase = .searching } else { refresh() }
    }
  }

  var total: Int? { phase == .results || phase == .noMatches ? shown.listing.total : nil }
  var correction: String? { shown.listing.correction }

  /// Starts a search, unless the request is the same as the last one and that did not fail.
  func search(for state: FieldState) {
    let new = Request(
      field: state.request, keepsOrder: state.configuration.keepsArrayOrder,
      listsNothing: state.listsNothing)
    guard new != request || phase.isFailure else { return }
    let old = exchange(&request, with: new)
    (query, oldestWanted) = (state.queryForMatches, indexer.newest.number)
    if new.keepsOrder != old?.keepsOrder { resetCounts() }
    refresh()
  }

  func highlight(_ record: Record, at position: Int) -> Highlight? {
    (try? indexer.reader.fields.get()).map {
      shown.highlight(indexer.reader.values(of: record), at: position, of: $0)
    }
  }

  private var needsSearch: Bool { request?.listsNothing == false && !query.listsEveryRow }

  private func refresh() {
    work.start(nil)
    guard needsSearch else { return showWithoutSearching() }
    phase = .searching
    if indexer.isFarBehind {
      scan()
    } else if let (version, rows) = indexer.indexed, version.number >= oldestWanted {
      rank(version, in: rows)
    }
  }

  private func showWithoutSearching() {
    let isIdle = request?.listsNothing != false
    shown = isIdle ? ArrayMatches() : ArrayMatches(allOf: indexer.newest.records)
    phase = indexer.failure.map(SearchPhase.failed) ?? (isIdle ? .idle : shown.phase)
  }

  private func rank(_ version: ArrayVersion<Record>, in rows: IndexedRows) {
    let keepsOrder = request?.keepsOrder == true
    start(on: version) { [store = indexer.store, query, hitWorks] in
      for work in hitWorks { await work.settle() }
      return try await store.pool.read {
        try rows.listing(for: query, keepsOrder: keepsOrder, in: $0)
      }
    }
  }

  private func scan() {
    let version = indexer.newest
    oldestWanted = version.number
    guard !query.needsFacets else {
      if indexer.task == nil { show(RowListing(), of: version) }
      return
    }
    start(on: version) { [query] in
      try await RowListing(scanning: version.table(), for: query)
    }
  }

  /// Runs `list` in the background and shows its result. `list` returns `nil` if the index no
  /// longer holds `version`.
  private func start(
    on version: ArrayVersion<Record>, _ list: @escaping @Sendable () async throws -> RowListing?
  ) {
    work.start { [weak self] _ in
      do {
        let listing = try await list()
        await self?.receive(.success(listing), of: version)
      } catch {
        await self?.receive(.failure(SearchError(wrapping: error)), of: version)
      }
    }
  }

  /// Searches are cancelled on the main actor too, so a result that passes the check for
  /// cancellation here is current.
  private func receive(
    _ result: Result<RowListing?, SearchError>, of version: ArrayVersion<Record>
  ) {
    guard !Task.isCancelled else { return }
    switch result {
    case .success(let listing?): show(listing, of: version)
    // The index has moved past this version. If the indexer is at work, it will report and cause a
    // refresh. Otherwise the app has written to the index itself, so fall back on a scan.
    case .success(nil): if indexer.task == nil { scan() }
    case .failure(let error): (shown, phase) = (ArrayMatches(), .failed(error))
    }
    onOutcome()
  }

  private func show(_ listing: RowListing, of version: ArrayVersion<Record>) {
    shown = ArrayMatches(listing, of: version.records, for: query)
    guard indexer.task == nil else { return }
    phase = indexer.failure.map(SearchPhase.failed) ?? shown.phase
  }

  private func resetCounts() {
    let keepsOrder = request?.keepsOrder == true
    countCache = indexer.indexed.map { _, rows in
      CountCache { try rows.counts(for: $0, within: $1, keepsOrder: keepsOrder, in: $2) }
    }
  }
}
