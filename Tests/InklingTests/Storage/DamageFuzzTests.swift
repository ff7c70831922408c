import Foundation
import Inkling
import InklingTestProcess
import Testing

/// Random damage to a file. Whatever it is, every call returns or throws a `SearchError`, and an
/// index that a repair accepts is sound.
@Suite(.timeLimit(.minutes(30)))
struct DamageFuzzTests {
  enum Damage: CaseIterable {
    case truncation, zeroedPage, noisePage, misplacedPage, flippedBytes
  }

  @Test(arguments: Damage.allCases)
  func neverTrapsOrHangs(damage: Damage) async throws {
    let sound = try #require(await TemporaryFolder.withLedger(count: 60).contents()["index"])
    var reported = 0
    for round in FuzzSettings.rounds(or: 12) {
      var random = SeededGenerator(
        seed: UInt64(truncatingIfNeeded: FuzzSettings.seed << 20 + round))
      let folder = try TemporaryFolder()
      try Self.apply(damage, to: sound, using: &random).write(to: folder.file())
      let index = SearchIndex<Entry>(at: folder.file())
      var problems: [String] = []
      let isRefused = try await failure { problems = try await index.check() } != nil
      let failures = try await use(index)
      if isRefused || !problems.isEmpty {
        reported += 1
      } else {
        #expect(!failures.contains(.damaged), "The check missed damage in round \(round).")
      }
      guard try await failure(of: { try await index.repair() }) == nil else { continue }
      #expect(try await index.check() == [], "Round \(round)")
      #expect(try await !use(index).contains(.damaged), "Round \(round)")
    }
    #expect(reported > 0)
  }

  private func use(_ index: SearchIndex<Entry>) async throws -> [SearchError.Code?] {
    var failures: [SearchError.Code?] = []
    for query in [
      SearchQuery(""), SearchQuery("ledgre r"), SearchQuery("edge -4", countedFacets: ["boost"]),
      SearchQuery("\"ledger r1x\" 1", order: .relevance),
    ] {
      failures.append(try await failure { try await index.search(query).description })
    }
    failures.append(try await failure { try await index.forEachRecord { _ in } })
    failures.append(try await failure { try await index.commit(round: 2) })
    return failures
  }

  private static func apply(
    _ damage: Damage, to sound: Data, using random: inout SeededGenerator
  ) -> Data {
    // The file's header has it.
    let pageSize = Int(sound[16]) << 8 | Int(sound[17])
    func page() -> Range<Int> {
      let start = Int.random(in: 0..<sound.count / pageSize, using: &random) * pageSize
      return start..<start + pageSize
    }
    var bytes = sound
    switch damage {
    case .truncation: bytes = sound.prefix(.random(in: 1..<sound.count, using: &random))
    case .zeroedPage: bytes.resetBytes(in: page())
    case .noisePage: for offset in page() { bytes[offset] = random.next() }
    case .misplacedPage: bytes.replaceSubrange(page(), with: sound[page()])
    case .flippedBytes:
      // Most of a small file is empty, so aim at the bytes that are in use.
      let used = page().filter { sound[$0] != 0 }
      for offset in used.shuffled(using: &random).prefix(3) { bytes[offset] = random.next() }
    }
    return bytes
  }
}
