import Foundation

/// A long text's passages and its sketch, which tells in which of them a reading cannot be.
struct Outline {
  /// About two snippets, so that few bytes are analysed that are not shown.
  private static let passageLength: Int = 256

  /// The UTF-8 offsets of each passage.
  private(set) var passages: [Range<Int>] = []
  private var sketch: [UInt8] = []
  /// Where in the sketch each passage ends.
  private var ends: [Int] = []
  private let isSketched: Bool

  /// A sketch does not show extra spellings. A text that has them gets none, and is cut where the
  /// index cut it.
  init(_ text: String, extras: ExtraSpellings, analyzer: inout Analyzer) {
    var text = text
    isSketched = extras.isEmpty
    let length = isSketched ? Self.passageLength : Analyzer.longestPassage
    text.withUTF8 { bytes in
      sketch.reserveCapacity(bytes.count)
      while case let start = passages.last?.upperBound ?? 0, start < bytes.count {
        let end = analyzer.endOfPassage(in: bytes, from: start + length)
        if isSketched {
          analyzer.sketch(UnsafeBufferPointer(rebasing: bytes[start..<end]), onto: &sketch)
        }
        passages.append(start..<end)
        ends.append(sketch.count)
      }
    }
  }

  /// How many more passages a reading can run into.
  static func reach(of reading: Reading) -> Int {
    guard reading.patterns.count > 1 else { return 0 }
    return 1 + 4 * reading.patterns.reduce(0) { $0 + $1.key.count } / passageLength
  }

  /// For each passage, about how often a reading begins in it. Only 0 is certain.
  func counts(of reading: Reading, analyzer: inout Analyzer) -> [Int] {
    var keys: [Key] = []
    for key in reading.patterns.map(\.key) {
      // One byte says little about a character, but such characters stand in a row.
      if key.isUnspacedCharacter, keys.last?.isUnspacedCharacter == true {
        keys[keys.count - 1] += key
      } else {
        keys.append(key)
      }
    }
    let (isInside, reach) = (reading.patterns[0].extent == .inside, Self.reach(of: reading))
    var result = counts(of: keys[0], isInside: isInside, analyzer: &analyzer)
    for key in keys.dropFirst() where result.contains(where: { $0 > 0 }) {
      let later = counts(of: key, isInside: false, analyzer: &analyzer)
      for index in result.indices where later[index...].prefix(1 + reach).allSatisfy({ $0 == 0 }) {
        result[index] = 0
      }
    }
    return result
  }

  private func counts(of key: Key, isInside: Bool, analyzer: inout Analyzer) -> [Int] {
    var wanted: [UInt8] = []
    Array(key).withUnsafeBufferPointer { analyzer.sketch($0, onto: &wanted) }
    guard isSketched, let first = wanted.first else { return passages.map { _ in 1 } }
    var counts = passages.map { _ in 0 }
    for byte in isInside ? [first, first & ~Sketcher.mayBegin] : [first] {
      var passage = 0
      forEachOffset(of: byte) { offset in
        let isThere =
          offset + wanted.count <= sketch.count
          && wanted.indices.allSatisfy {
            (wanted[$0] ^ sketch[offset + $0]) & ~Sketcher.mayBegin == 0
          }
        guard isThere else { return }
        while ends[passage] <= offset { passage += 1 }
        counts[passage] += 1
      }
    }
    return counts
  }

  @inline(__always)
  private func forEachOffset(of byte: UInt8, _ visit: (Int) -> Void) {
    sketch.withUnsafeBytes { bytes in
      guard let base = bytes.baseAddress else { return }
      var offset = 0
      while let found = memchr(base + offset, Int32(byte), bytes.count - offset) {
        offset = UnsafeRawPointer(found) - base + 1
        visit(offset - 1)
      }
    }
  }
}

extension Analyzer {
  fileprivate mutating func sketch(_ text: UnsafeBufferPointer<UInt8>, onto sketch: inout [UInt8]) {
    sketcher.draw(text, onto: &sketch, by: &folder)
  }
}
