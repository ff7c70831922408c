import InklingText
import Testing

@testable import Inkling

struct LexiconPropertyTests {
  /// Letters of one, two and three bytes, some of which share their first bytes.
  private static let alphabet: [String] = ["a", "b", "д", "ж", "क", "ख"]

  private static func word(_ dice: inout Dice, letters: ClosedRange<Int>) -> String {
    dice.several(letters) { $0.pick(alphabet) }.joined()
  }

  @Test func neighboursAreTheWordsWithinAnEditDistance() async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let vocabulary = Set(dice.several(2_000...2_000) { Self.word(&$0, letters: 1...7) })
    let index = try await SearchIndex.titles([vocabulary.joined(separator: " ")])
    var foundCount = 0
    for _ in FuzzSettings.rounds(or: 30) {
      let (typed, edits) = (Self.word(&dice, letters: 4...8), dice.roll(1...3))
      let neighbours = try await index.store.pool.read {
        try $0.lexicon.neighbourhood(
          of: Key(typed.utf8), within: .init(whole: edits, prefix: edits)
        )
        .neighbours
      }
      var (whole, started) = ([Key: Int](), [Key: Int]())
      for neighbour in neighbours {
        if neighbour.pattern.extent == .whole {
          whole[neighbour.pattern.key] = neighbour.edits
        } else {
          started[neighbour.pattern.key] = neighbour.edits
        }
      }
      let candidates = vocabulary.filter { $0.first == typed.first }
      let wrong = candidates.filter { word in
        let key = Key(word.utf8)
        let due = editDistances(from: typed, toPrefixesOf: word).map { min($0, edits + 1) }
        let nearestStart = key.indices.compactMap { started[Key(key[...$0])] }.min()
        // What begins with the typed word matches as typed, and is no neighbour.
        guard due.min() != 0 else { return false }
        return whole[key] ?? edits + 1 != due.last || nearestStart ?? edits + 1 != due.min()
      }
      #expect(wrong == [], "\(typed) within \(edits)")
      #expect(whole.keys.allSatisfy { candidates.contains(String(decoding: $0, as: UTF8.self)) })
      foundCount += whole.count
    }
    #expect(foundCount > 0)
  }

  @Test func aBlockDecodesToItsEntriesAndADamagedOneNeverTraps() throws {
    var dice = Dice(seed: FuzzSettings.seed)
    var refusals = 0
    for _ in FuzzSettings.rounds(or: 100) {
      let words = Set(dice.several(1...40) { Self.word(&$0, letters: 1...$0.pick([4, 64])) })
      let entries = words.map { Key($0.utf8) }.sorted().map {
        LexiconEntry(key: $0, counts: .init(title: Int32(dice.roll(0...300)), rest: 1))
      }
      let bytes = LexiconBlock.encode(entries[...])
      try #require(try LexiconBlock(bytes: bytes).entries() == entries)

      for _ in 0..<10 {
        var damaged = Array(bytes.prefix(dice.oneIn(4) ? dice.roll(1...bytes.count) : .max))
        for _ in 0..<dice.roll(1...3) {
          damaged[dice.roll(0...dice.roll(0...damaged.count - 1))] = UInt8(dice.roll(0...255))
        }
        do {
          let block = try LexiconBlock(bytes: damaged)
          #expect(try block.entries().count == Int(damaged[0]) + 1)
          let prefix = dice.pick(entries).key.firstLetters(2)
          #expect(
            try block.entries(startingWith: prefix).allSatisfy { $0.key.starts(with: prefix) })
        } catch let error as SearchError where error.code == .damaged {
          refusals += 1
        }
      }
    }
    #expect(refusals > 0)
  }
}
