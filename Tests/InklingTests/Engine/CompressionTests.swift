import InklingZlibShim
import Testing

@testable import Inkling

struct CompressionTests {
  /// Few different bytes make matches of every length and distance, and all 256 make none.
  @Test(arguments: [0, 2, 700, Compression.dictionaryCapacity], [1, 3, 20, 256])
  func bothInflatersRestoreWhatTheShortDeflaterWrote(dictionaryLength: Int, alphabet: Int) {
    var random = SeededGenerator(seed: UInt64(dictionaryLength + alphabet))
    func bytes(_ count: Int) -> [UInt8] {
      (0..<count).map { _ in UInt8(255 - Int.random(in: 0..<alphabet, using: &random)) }
    }
    let dictionary = bytes(dictionaryLength)
    let deflater = ShortDeflater(dictionary: dictionary)
    let fresh = [1, 2, 3, 4, 5, 40, 258, 259, ShortDeflater.longestInput].map(bytes)
    let quoted = [dictionary.prefix(300), dictionary.suffix(300)].map { bytes(9) + $0 }
    for input in fresh + quoted {
      let packed = deflater.compress(input)
      #expect(inflatedByZlib(packed, count: input.count, dictionary: dictionary) == input)
      #expect(inflated(packed, count: input.count, dictionary: dictionary) == input)
    }
  }

  /// zlib chooses the fixed codes for so few symbols, and writes the longest match that there is.
  @Test func theShortInflaterRestoresWhatZlibWrote() throws {
    let input = [UInt8](repeating: 7, count: 2 * ShortDeflater.longestInput)
    let packed = try #require(Compression(dictionary: []).compress(input))
    #expect(inflated(packed, count: input.count, dictionary: []) == input)
  }

  @Test func theShortInflaterRefusesTheDamageThatZlibDoes() {
    let dictionary = Array("the wizard of the farthest shore".utf8)
    let input = Array("a wizard of earthsea, a wizard of the shore, ééé".utf8)
    let packed = ShortDeflater(dictionary: dictionary).compress(input)
    let flipped = (3..<8 * packed.count).map { bit in
      packed.enumerated().map { $0 == bit / 8 ? $1 ^ 1 << (bit % 8) : $1 }
    }
    for bytes in flipped + packed.indices.map({ Array(packed[..<$0]) }) {
      for count in input.count - 1...input.count + 1 {
        #expect(
          inflated(bytes, count: count, dictionary: dictionary)
            == inflatedByZlib(bytes, count: count, dictionary: dictionary))
      }
    }
  }

  @Test func whatTheDictionaryHasTakesAFewBytes() throws {
    let text = Array("United States, America/New_York".utf8)
    #expect(try #require(Compression(dictionary: text).compress(text)).count <= 5)
    #expect(Compression(dictionary: []).compress(text) == nil)
  }

  @Test(arguments: [
    #"{"a":"alpha","beta":["gamma","alpha"]}"#, #"["say \"alpha\"","ends in \\","alpha"]"#,
    #""alpha"#, "",
  ])
  func sharedTextsAreRemovedAndRestored(json: String) throws {
    var texts = SharedTexts()
    texts.add(["gamma", "alpha", "alpha", "say \"alpha\"", "ends in \\", "beta"])
    let stored = String(decoding: texts.removed(from: Array(json.utf8)), as: UTF8.self)
    #expect(!stored.contains("alpha\"") && !stored.contains("ends") && !stored.contains("2"))
    #expect(try texts.restored(to: stored) == Array(json.utf8))
  }

  private func inflated(_ packed: [UInt8], count: Int, dictionary: [UInt8]) -> [UInt8]? {
    var output = [UInt8](repeating: 0, count: count)
    let isWhole = packed.withUnsafeBufferPointer { packed in
      dictionary.withUnsafeBufferPointer { dictionary in
        output.withUnsafeMutableBufferPointer {
          ShortInflater.inflate(packed, dictionary: dictionary, into: $0)
        }
      }
    }
    return isWhole ? output : nil
  }

  private func inflatedByZlib(_ packed: [UInt8], count: Int, dictionary: [UInt8]) -> [UInt8]? {
    var output = [UInt8](repeating: 0, count: count)
    let isWhole = inkling_zlib_inflate(
      dictionary, dictionary.count, packed, packed.count, &output, count)
    return isWhole ? output : nil
  }
}
