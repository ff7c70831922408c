@testable import Inkling

/// A suite that runs the examples of one page of the manual, word for word.
protocol Examples: Sendable {
  var transcript: Transcript { get }
}

extension Examples {
  /// Hides the standard library's `print`, so that a test can read what an example printed.
  func print(_ items: Any...) {
    transcript.append(items.map { String(describing: $0) }.joined(separator: " "))
  }
}

/// The lines that examples have printed.
struct Transcript: Sendable {
  private let storage: Locked<[String]> = Locked([])

  var lines: [String] { storage.withLock { $0 } }

  func append(_ line: String) { storage.withLock { $0.append(line) } }
}
