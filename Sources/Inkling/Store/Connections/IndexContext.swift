import InklingText

/// Where an index lives, and what all of its connections share.
struct IndexContext: Sendable {
  /// The calls to `close()` that have not returned.
  struct Closings {
    var count: Int = 0
    /// Whether they stop even a rebuild that the index cannot be used without.
    var stopsUpgrades: Bool = false
    /// Whether one of them has been cancelled, which stops a ``Purge``.
    var isHurried: Bool = false
  }

  /// The path of the file, or `nil` for an index in memory.
  let path: String?
  let options: SearchIndexOptions
  let cache: SharedCache = SharedCache()
  let closings: Locked<Closings> = Locked(Closings())

  var name: String { path ?? "memory" }
  var lockTimeout: Duration { options.lockTimeout }
  var unicode: any UnicodeBackend { options.unicode }
  var tuning: Tuning { options.tuning }
  var isClosing: Bool { closings.withLock { $0.count > 0 } }

  func report(_ kind: IndexEvent.Kind, since start: ContinuousClock.Instant, recordCount: Int) {
    options.onEvent?(IndexEvent(kind: kind, duration: .now - start, recordCount: recordCount))
  }
}
