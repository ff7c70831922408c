import Testing

@testable import Inkling

struct CompressionTests {
  /// Few different bytes make matches of every length and distance, and all 256 make none.
  @Test(arguments: [0, 2, 700, Compression.dictionaryCapacity], [1, 3, 20, 256])
  func zlibRestoresWhatTheShortDeflaterWrote(dictionaryLength: Int, alphabet: Int) throws {
    var random = SeededGenerator(seed: UInt64(dictionaryLength + alphabet))
    func bytes(_ count: Int) -> [UInt8] {
      (0..<count).map { _ in UInt8(255 - Int.random(in: 0..<alphabet, using: &random)) }
    }
    let dictionary = bytes(dictionaryLength)
    let (deflater, zlib) = (
      ShortDeflater(dictionary: dictionary), Compression(dictionary: dictionary)
    )
    let fresh = [1, 2, 3, 4, 5, 40, 258, 259, ShortDeflater.longestInput].map(bytes)
    let quoted = [dictionary.prefix(300), dictionary.suffix(300)].map { bytes(9) + $0 }
    for input in fresh + quoted {
      #expect(try zlib.restore(deflater.compress(input)[...], count: input.count) == input)
    }
  }

  @Test func whatTheDictionaryHasTakesAFewBytes() throws {
    let text = Array("United States, America/New_York".utf8)
    #expect(try #require(Compression(dictionary: text).compress(text)).count <= 5)
    #expect(Compression(dictionary: []).compress(text) == nil)
  }
}
