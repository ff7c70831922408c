import Foundation

/// The parts that decide who may touch an index and when. None knows the type of the records.
struct Store: Sendable {
  let pool: ConnectionPool
  let writes: WriteQueue
  let observer: ChangeObserver
  let sessionCaches: WeakList<Locked<SessionCache?>> = WeakList()

  /// With no URL, the index is in memory. ``Opener`` explains `fields` and `redraft`.
  init(
    url: URL?, options: SearchIndexOptions, fields: Result<[FieldInfo]?, SearchError>,
    redraft: (@Sendable (Draft) -> Draft?)?
  ) {
    let context = IndexContext(
      path: url.map { $0.isFileURL ? $0.absoluteURL.path : $0.absoluteString }, options: options)
    observer = ChangeObserver(refreshInterval: options.refreshInterval)
    pool = ConnectionPool(
      opener: Opener(context: context, fields: fields, redraft: redraft), observer: observer)
    writes = WriteQueue(pool: pool, observer: observer)
  }

  var context: IndexContext { pool.opener.context }
  var maintainer: Maintainer {
    Maintainer(pool: pool, writes: writes, observer: observer) { releaseMemory() }
  }

  /// Waits for the writes that have begun, and refreshes the sessions if any process has changed
  /// the index.
  ///
  /// Errors are ignored here. A failed write is reported to whoever began it, and a session reports
  /// its own failed read.
  func catchUp() async {
    await writes.tasks.finish()
    try? await writes.flush()
    if let revision = try? await pool.read(.background, { $0.state.revision }) {
      observer.announce(revision)
    }
  }

  /// Empties the caches, which fill again as they are needed.
  func releaseMemory() {
    pool.releaseMemory()
    for cache in sessionCaches.all { cache.withLock { $0 = nil } }
  }

  /// Finishes the work under way and closes the connections.
  ///
  /// It goes from the caller's actor straight to the pool's, so any later call by that caller finds
  /// the index already closing.
  nonisolated(nonsending) func close() async {
    // If a sequence that is being written calls this, waiting for the write would deadlock.
    guard !writes.turn.isHeldByCurrentTask else { return }
    // The work is in a task of its own, because the locks must go even if the caller is cancelled.
    guard context.path != nil else { return await Task { try? await writes.flush() }.value ?? () }
    // Enqueued changes have no caller that could retry them, so a rebuild that they are waiting for
    // is allowed to finish.
    await pool.beginClosing(stopsUpgrades: writes.queue.isEmpty)
    await withTaskCancellationHandler {
      await Task { await finishAndClose() }.value
    } onCancel: {
      context.closings.withLock { ($0.stopsUpgrades, $0.isHurried) = ($0.count > 0, $0.count > 0) }
    }
    await pool.endClosing()
  }

  /// The order matters: a step can start work that a later step waits for, but never the reverse.
  private func finishAndClose() async {
    for work in observer.liveWork.all { await work.settle() }
    await writes.tasks.finish()
    try? await writes.flush()
    await pool.drain()
    try? await writes.turn.holding { await pool.closeConnections() }
    releaseMemory()
  }
}
