import Foundation

/// A value that one thread at a time may use. It stands in for `Mutex`, which needs iOS 18.
final class Locked<Value>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  /// The lock already rules out overlapping accesses.
  @exclusivity(unchecked) private var value: Value

  init(_ value: Value) { self.value = value }

  func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    lock.lock()
    defer { lock.unlock() }
    return try body(&value)
  }
}
