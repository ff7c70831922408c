/// Tells the sessions of an index when their answers may have changed, by a write of this process
/// or of another.
final class ChangeObserver: Sendable {
  private struct State {
    /// The newest revision that sessions have been told about.
    var announced: Int64?
    var poller: Task<Void, Never>?
  }

  let liveWork: LiveWork.Registry = LiveWork.Registry()
  private let refreshInterval: Duration?
  private let state: Locked<State> = Locked(State())

  init(refreshInterval: Duration?) {
    self.refreshInterval = refreshInterval.map { min(max($0, .milliseconds(1)), .seconds(86_400)) }
  }

  deinit { stopPolling() }

  var hasSessions: Bool { !liveWork.all.isEmpty }

  /// Refreshes the sessions, unless `revision` is the one that was last announced.
  func announce(_ revision: Int64) {
    if state.withLock({ exchange(&$0.announced, with: revision) }) != revision { refreshAll() }
  }

  /// Announces the revision that the index has on opening. The first opening only notes it, since
  /// no session has an answer to refresh yet.
  func announce(opening revision: Int64) {
    state.withLock { $0.announced = $0.announced ?? revision }
    announce(revision)
  }

  func refreshAll() { for work in liveWork.all { work.refresh() } }

  /// Calls `poll` at each refresh interval from now on, unless polling has already started.
  func startPolling(_ poll: @escaping @Sendable () async -> Void) {
    guard let refreshInterval else { return }
    state.withLock { state in
      state.poller =
        state.poller
        ?? Task(priority: .utility) {
          while (try? await Task.sleep(for: refreshInterval)) != nil { await poll() }
        }
    }
  }

  func stopPolling() { state.withLock { $0.poller.take() }?.cancel() }
}
