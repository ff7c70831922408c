import Foundation

/// A value that the library's background callbacks may change. `Mutex` needs macOS 15.
final class Shared<Value: Sendable>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var value: Value

  init(_ value: Value) { self.value = value }

  func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    try lock.withLock { try body(&value) }
  }
}
