import InklingSQLiteShim

/// Lets the cancellation of a task stop the SQLite call that the same task is making.
///
/// SQLite calls back on the thread of the running statement, and so inside the task that started
/// it. The callback asks that task whether it is cancelled. There is no shared flag, so unlike
/// `sqlite3_interrupt`, a cancellation can never hit the previous call or the next one.
package final class Interruption {
  /// Where a cancellation takes effect.
  package enum Reach {
    /// Only between statements, as writes need. Interrupting a write makes SQLite roll back the
    /// transaction. If FTS5 then swallowed the error, each later statement would commit by itself.
    case betweenStatements
    /// Also in the middle of a statement, which is safe for reads.
    case anywhere
  }

  /// Extra callbacks for the current task. The closures are in a struct because Swift 6.3
  /// miscompiles a task-local value that is itself a closure, and an optimised build then crashes.
  private struct Hooks: Sendable {
    var probe: (@Sendable () -> Void)?
    var isHalted: (@Sendable () -> Bool)?

    var shouldStop: Bool { Task.isCancelled || isHalted?() == true }
  }

  @TaskLocal private static var hooks: Hooks = Hooks()

  /// Whether the current task is cancelled or halted.
  static var isRequested: Bool { hooks.shouldStop }

  private static let instructionsBetweenChecks: Int32 = 64

  /// How long a statement waits for another connection's lock.
  var lockTimeout: Duration = .zero
  /// Whether the current call has been interrupted. It stays true until the call ends.
  private(set) var didInterrupt: Bool = false

  /// Where the current call may be stopped. It is `nil` during clean-up and commits, which must
  /// never be interrupted.
  private var reach: Reach?
  private var hooks: Hooks = Hooks()
  private var waitingSince: ContinuousClock.Instant = .now

  /// Runs `body` so that it also stops, as if cancelled, once `isHalted` returns true. That lets
  /// someone other than the caller end the work, as closing an index does.
  package static func halting<Value>(
    if isHalted: @escaping @Sendable () -> Bool, _ body: () throws -> Value
  ) rethrows -> Value {
    try $hooks.withValue(Hooks(probe: hooks.probe, isHalted: isHalted), operation: body)
  }

  /// Calls `probe` at each chance to interrupt `body` or a task that it makes, so that a test can
  /// cancel at every one in turn.
  package static func probing<Value>(
    with probe: @escaping @Sendable () -> Void, _ body: () throws -> Value
  ) rethrows -> Value {
    try $hooks.withValue(Hooks(probe: probe, isHalted: hooks.isHalted), operation: body)
  }

  func install(on handle: OpaquePointer) {
    let context = Unmanaged.passUnretained(self).toOpaque()
    sqlite.progress_handler(
      handle, Self.instructionsBetweenChecks,
      { Interruption.from($0)?.shouldStopStatement() == true ? 1 : 0 }, context)
    _ = sqlite.busy_handler(
      handle, { Interruption.from($0)?.waitForLock(attempt: $1) == true ? 1 : 0 }, context)
  }

  func remove(from handle: OpaquePointer) {
    sqlite.progress_handler(handle, 0, nil, nil)
    _ = sqlite.busy_handler(handle, nil, nil)
  }

  /// Runs `body` as one interruptible call. If it is interrupted, its result or error is discarded
  /// and `CancellationError` is thrown.
  func allowing<Value>(_ reach: Reach, _ body: () throws -> Value) throws -> Value {
    (self.reach, hooks) = (reach, Self.hooks)
    defer { (self.reach, hooks, didInterrupt) = (nil, Hooks(), false) }
    let result = Result(catching: body)
    guard !didInterrupt else { throw CancellationError() }
    return try result.get()
  }

  /// Whether the current call is to stop here.
  func shouldStop() -> Bool {
    guard reach != nil else { return false }
    hooks.probe?()
    didInterrupt = didInterrupt || hooks.shouldStop
    return didInterrupt
  }

  private static func from(_ context: UnsafeMutableRawPointer?) -> Interruption? {
    context.map { Unmanaged<Interruption>.fromOpaque($0).takeUnretainedValue() }
  }

  private func shouldStopStatement() -> Bool { reach == .anywhere && shouldStop() }

  private func waitForLock(attempt: Int32) -> Bool {
    if attempt == 0 { waitingSince = .now }
    Self.hooks.probe?()
    guard !Self.isRequested, waitingSince.duration(to: .now) < lockTimeout else { return false }
    _ = sqlite.sleep(min(attempt, 4) + 1)
    return true
  }
}
