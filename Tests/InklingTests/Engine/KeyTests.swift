import InklingText
import Testing

/// A key keeps its first 16 bytes in integers. It must behave as an array of bytes does on either
/// side of that edge.
struct KeyTests {
  /// Every length up to 20, with bytes that differ early, late or not at all.
  private static let samples: [[UInt8]] = (0...20).flatMap { length -> [[UInt8]] in
    let plain = (0..<length).map { UInt8(97 + $0) }
    return [plain, plain.dropLast() + [0xFF], plain + [0], plain.reversed()]
  }

  @Test func holdsAndCutsItsBytes() {
    for bytes in Self.samples {
      let key = Key(bytes)
      #expect(Array(key) == bytes && key.withBytes { Array($0) } == bytes)
      #expect(bytes.withUnsafeBytes { Key($0) } == key)
      for cut in 0...bytes.count {
        #expect(
          key.part(upTo: cut) == Key(bytes[..<cut]) && key.part(from: cut) == Key(bytes[cut...]))
        var (changed, expected) = (key, bytes)
        changed.insert(7, at: cut)
        expected.insert(7, at: cut)
        (changed[cut / 2], expected[cut / 2]) = (200, 200)
        #expect(changed == Key(expected))
      }
    }
  }

  @Test func comparesAndJoinsAsItsBytesDo() {
    for left in Self.samples {
      for right in Self.samples {
        let (one, other) = (Key(left), Key(right))
        let found = [
          one == other, one < other, one.starts(with: other), one.ends(with: other),
          one + other == Key(left + right),
        ]
        let expected = [
          left == right, left.lexicographicallyPrecedes(right), left.starts(with: right),
          left.reversed().starts(with: right.reversed()), true,
        ]
        #expect(found == expected, "\(left) \(right)")
        #expect(one.sharedCount(with: other) == zip(left, right).prefix(while: ==).count)
      }
    }
  }
}
