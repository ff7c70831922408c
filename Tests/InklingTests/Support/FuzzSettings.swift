import Foundation

/// How a seeded test runs. `INKLING_FUZZ_SEED` and `INKLING_FUZZ_ROUNDS` vary it.
enum FuzzSettings {
  static var seed: Int { setting("INKLING_FUZZ_SEED") ?? 1 }

  static func rounds(or usual: Int) -> Range<Int> { 0..<(setting("INKLING_FUZZ_ROUNDS") ?? usual) }

  private static func setting(_ name: String) -> Int? {
    ProcessInfo.processInfo.environment[name].flatMap { Int($0) }
  }
}
