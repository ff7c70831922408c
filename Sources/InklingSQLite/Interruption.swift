import CSQLite

/// Lets the cancellation of a task stop the SQLite call that the same task is making.
///
/// SQLite calls back on the thread of the running statement, and so inside the task that started
/// it. Asking that task whether it is cancelled needs no shared flag, which is why a cancellation
/// can never reach the call before it or the call after it, as `sqlite3_interrupt` can.
package final class Interruption {
  /// Called at each chance to interrupt, so that a test can cancel at every one in turn.
  @TaskLocal package static var probe: (@Sendable () -> Void)?

  /// Whether a running statement may be stopped. Clean-up and commits may not.
  var isEnabled: Bool = false {
    didSet { probe = isEnabled ? Self.probe : nil }
  }

  private static let instructionsBetweenChecks: Int32 = 16

  private var probe: (@Sendable () -> Void)?
  private var didInterrupt: Bool = false
  private var lockTimeout: Duration = .zero
  private var waitingSince: ContinuousClock.Instant = .now

  func install(on handle: OpaquePointer, lockTimeout: Duration) {
    self.lockTimeout = lockTimeout
    let context = Unmanaged.passUnretained(self).toOpaque()
    sqlite3_progress_handler(
      handle, Self.instructionsBetweenChecks,
      { Interruption.from($0)?.shouldStop() == true ? 1 : 0 }, context)
    sqlite3_busy_handler(
      handle, { Interruption.from($0)?.waitForLock(attempt: $1) == true ? 1 : 0 }, context)
  }

  func remove(from handle: OpaquePointer) {
    sqlite3_progress_handler(handle, 0, nil, nil)
    sqlite3_busy_handler(handle, nil, nil)
  }

  /// Whether a call has been interrupted since this was last asked.
  func takeDidInterrupt() -> Bool {
    defer { didInterrupt = false }
    return didInterrupt && Task.isCancelled
  }

  private static func from(_ context: UnsafeMutableRawPointer?) -> Interruption? {
    context.map { Unmanaged<Interruption>.fromOpaque($0).takeUnretainedValue() }
  }

  private func shouldStop() -> Bool {
    guard isEnabled else { return false }
    probe?()
    return noticeCancellation()
  }

  private func waitForLock(attempt: Int32) -> Bool {
    if attempt == 0 { waitingSince = .now }
    guard !noticeCancellation(), waitingSince.duration(to: .now) < lockTimeout else { return false }
    sqlite3_sleep(min(attempt + 1, 5))
    return true
  }

  private func noticeCancellation() -> Bool {
    guard Task.isCancelled else { return false }
    didInterrupt = true
    return true
  }
}
