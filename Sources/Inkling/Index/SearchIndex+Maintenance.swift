import Foundation

extension SearchIndex {
  /// Opens the index now rather than at its first use, so that a failure or a rebuild comes early.
  ///
  /// Cancelling it stops a rebuild that no other call is waiting for, and loses nothing.
  ///
  /// - Throws: ``SearchError/Code/invalidSchema``, ``SearchError/Code/notFound``,
  ///   ``SearchError/Code/notAnIndex``, ``SearchError/Code/newerFormat`` or
  ///   ``SearchError/Code/rebuildRequired``. Creating or rebuilding the index can throw what any
  ///   write does.
  /// - Complexity: It reads no records, unless the index needs a rebuild. That takes about as long
  ///   as indexing them did.
  public func open() async throws { try await store.pool.open() }

  /// Releases every lock on the file, as an app must before it is suspended. Work that began before
  /// the call does not reopen the index.
  ///
  /// It first writes what is enqueued and waits for the writes and searches under way. The next use
  /// opens the index again, and sessions carry on. Enqueued changes that cannot be written are kept.
  ///
  /// If anything has been deleted or overwritten, it then wipes that text from the file, unless
  /// ``SearchIndexOptions/purgesOnClose`` is off. That takes time in proportion to the file's size.
  /// If the call is cancelled, the next closing does it instead.
  ///
  /// A rebuild, migration, repair or compaction that is under way stops, and the calls that wait
  /// for it throw `CancellationError`. The exception is a rebuild or migration that enqueued
  /// changes are waiting for. It runs to its end, unless this call is cancelled.
  public func close() async { await store.close() }

  /// Frees the caches of the index and its sessions, as an app should on a memory warning. The next
  /// searches are slower, but give the same answers.
  public nonisolated func releaseMemory() { store.releaseMemory() }

  /// Checks the index against its stored records, and returns a description of each problem. An
  /// empty array means that it is sound. Records that no longer decode as `Record` count as a
  /// problem.
  ///
  /// - Complexity: It reads the whole file, and writes wait meanwhile.
  /// - Throws: What any read does. Damage is reported in the result, and is not thrown.
  public func check() async throws -> [String] {
    try await store.maintainer.check { try DecodingCheck<Record>.problem(inAllOf: $0) }
  }

  /// Rebuilds everything that is derived from the records, all or nothing.
  ///
  /// - Returns: The stored ids of records that were themselves damaged, and are now missing or
  ///   incomplete. Upsert them again. If there are any, the markers are removed.
  /// - Throws: What any write does, and ``SearchError/Code/damaged`` if the file is beyond repair.
  /// - Complexity: About as long as indexing the records did, with room for two more copies.
  @discardableResult
  public func repair(progress: ProgressHandler? = nil) async throws -> [String] {
    try await store.maintainer.repair(progress: progress)
  }

  /// Makes the file as small and as fast as a new one, with no trace of deleted records.
  ///
  /// - Throws: What any write does. That includes ``SearchError/Code/busy`` if a reader keeps the
  ///   old pages alive for longer than ``SearchIndexOptions/lockTimeout``.
  /// - Complexity: About as long as indexing the records did, with room for two more copies.
  public func compact(progress: ProgressHandler? = nil) async throws {
    try await store.maintainer.compact(progress: progress)
  }

  /// Empties the index, as for a logout. Its records, markers and history leave the file and its
  /// log without a trace, and enqueued changes are dropped. It works on a damaged index too.
  ///
  /// - Complexity: It reads no records, so its time hardly depends on their number.
  /// - Throws: ``SearchError/Code/busy`` if a reader keeps the old pages alive for longer than
  ///   ``SearchIndexOptions/lockTimeout``. The index is then empty, and another call removes the traces.
  public func erase() async throws { try await store.maintainer.erase() }

  /// Writes one consistent state of the index to a new, self-contained file, while it stays in use.
  /// The file has the index's permissions, and no trace of deleted text.
  ///
  /// With `includingHistory: false`, the copy has no recent searches or choices, so it is fit to
  /// ship in an app.
  ///
  /// - Throws: What any read does, ``SearchError/Code/diskFull``, and ``SearchError/Code/storage``
  ///   if the file exists or cannot be written.
  /// - Complexity: Linear in the size of the index. Without the history, it takes about as long as
  ///   indexing the records did.
  public func backUp(to url: URL, includingHistory: Bool = true) async throws {
    try await store.maintainer.backUp(to: url, includingHistory: includingHistory)
  }
}
