import Foundation

/// The most private memory that the process has had when it was asked. Pages of files that are
/// merely mapped do not count, since the system can drop them at will.
final class MemoryGauge: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var peak: Double?

  /// `nil` where the system has no `/proc`.
  var peakMegabytes: Double? { lock.withLock { peak } }

  func sample() {
    let status = try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)
    let line = status?.split(separator: "\n").first { $0.hasPrefix("RssAnon:") }
    guard let kilobytes = line.flatMap({ Double($0.filter(\.isNumber)) }) else { return }
    lock.withLock { peak = max(peak ?? 0, kilobytes * 1024 / 1e6) }
  }

  /// Samples ten times a second while `body` runs.
  func watching<Result>(_ body: () async throws -> Result) async rethrows -> Result {
    let watcher = Task {
      repeat { sample() } while (try? await Task.sleep(for: .milliseconds(100))) != nil
    }
    defer { watcher.cancel() }
    return try await body()
  }
}
