import Observation

/// Keeps a window on a query's hits filled, and fetches only what it lacks.
///
/// The session repeats the last fetch whenever the index changes. If that fetch was only one page
/// of the window, the new answer no longer lines up with the other pages, so the whole window is
/// fetched again.
@MainActor @Observable
final class HitLoader<Record: Identifiable & SendableMetatype>: HitSource
where Record.ID: Codable & Sendable {
  /// The loaded hits. They stay until the hits that were asked for arrive.
  private(set) var window: HitWindow<Record> = HitWindow()
  @ObservationIgnored var onOutcome: (_ failure: SearchError?) -> Void = { _ in }

  let index: SearchIndex<Record>
  private let session: SearchSession<Record>
  /// Finds the offset of a value that is jumped to.
  private let locating: LiveWork

  @ObservationIgnored private var query: SearchQuery = SearchQuery()
  /// The offsets that the window should have, if the list is that long.
  @ObservationIgnored private var wanted: Range<Int> = 0..<0
  @ObservationIgnored private(set) var listening: Task<Void, Never>?

  init(index: SearchIndex<Record>) {
    self.index = index
    session = index.session()
    locating = index.store.observer.liveWork.add(priority: .userInitiated)
    listening = LiveWork.followingUp {
      Task { [weak self, session] in
        while let outcome = await session.mailbox.next() { self?.receive(outcome) }
      }
    }
  }

  deinit { listening?.cancel() }

  var works: [LiveWork] { [locating, session.work] }
  var isEmpty: Bool { window.hits.isEmpty }
  var total: Int? { window.total }
  var correction: String? { window.misspelling?.correction }

  func load(_ query: SearchQuery, from place: HitPlace) {
    self.query = query
    switch place {
    case .offset(let offset):
      locating.start(nil)
      fetchWindow(at: min(max(0, offset), SearchLimits.records), count: query.limit)
    case .value(let value):
      session.cancel()
      locating.start { [weak self, index] _ in
        do {
          let offset = try await index.offset(of: value, in: query)
          await self?.didLocate(.success(offset))
        } catch is CancellationError {
          return
        } catch {
          await self?.didLocate(.failure(SearchError(wrapping: error)))
        }
      }
    }
  }

  func loadLater(_ paging: Paging) {
    let loaded = window.offsets
    wanted = (loaded.lowerBound..<loaded.upperBound + paging.pageSize).suffix(paging.hitLimit)
    fetch(loaded.upperBound..<wanted.upperBound)
  }

  func loadEarlier(_ paging: Paging) {
    let loaded = window.offsets
    wanted = (max(0, loaded.lowerBound - paging.pageSize)..<wanted.upperBound)
      .prefix(paging.hitLimit)
    fetch(wanted.lowerBound..<loaded.lowerBound)
  }

  func cancel() {
    locating.start(nil)
    session.cancel()
  }

  func clear() { window = HitWindow() }

  func receiveUnread() -> Bool {
    guard let outcome = session.mailbox.take() else { return false }
    receive(outcome)
    return true
  }

  /// Loads are cancelled on the main actor too, so a result that passes the check for cancellation
  /// here is current.
  private func didLocate(_ offset: Result<Int, SearchError>) {
    guard !Task.isCancelled else { return }
    switch offset {
    case .success(let offset): load(query, from: .offset(offset))
    case .failure(let error): onOutcome(error)
    }
  }

  private func fetchWindow(at offset: Int, count: Int) {
    wanted = offset..<offset + count
    fetch(wanted)
  }

  private func fetch(_ offsets: Range<Int>) {
    (query.offset, query.limit) = (offsets.lowerBound, offsets.count)
    session.update(query)
  }

  private func receive(_ outcome: SearchSession<Record>.Outcome) {
    switch outcome.result {
    case .success(let page): receive(page)
    case .failure(let error): onOutcome(error)
    }
  }

  private func receive(_ page: SearchPage<Record>) {
    if page.query.limit < wanted.count {
      guard window.fits(page) else { return fetch(wanted) }
      window.add(page, keeping: wanted)
    } else if page.offsets.isEmpty, wanted.lowerBound > 0 {
      // The list ends before the window begins, so the window moves back to the end.
      return fetchWindow(at: max(0, page.offsets.upperBound - wanted.count), count: wanted.count)
    } else {
      window.replace(with: page)
    }
    onOutcome(nil)
  }
}
