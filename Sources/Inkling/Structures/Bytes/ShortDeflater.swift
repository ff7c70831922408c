/// Compresses a few hundred bytes to raw DEFLATE data, with a preset dictionary and the format's
/// fixed codes. zlib inflates the result.
///
/// zlib has to copy its whole state to reuse a dictionary, which for a short record is twenty times
/// the work of compressing it. This keeps the dictionary's tables apart, and only reads them.
struct ShortDeflater: Sendable {
  /// Longer input gains from codes of its own, which zlib makes.
  static let longestInput: Int = 512

  private static let shortestMatch: Int = 3
  private static let longestMatch: Int = 257
  private static let farthestMatch: Int = 32_768
  /// The earlier places that are tried for each match.
  private static let mostTries: Int = 12
  private static let dictionaryHashBits: Int = 14
  private static let inputHashBits: Int = 8

  private let dictionary: [UInt8]
  /// For each hash, the last offset that has it, and for each offset the one before, all plus one.
  private var heads: [UInt16] = Array(repeating: 0, count: 1 << dictionaryHashBits)
  private var earlier: [UInt16] = []

  init(dictionary: [UInt8]) {
    self.dictionary = Array(dictionary.suffix(Self.farthestMatch))
    for offset in 0..<max(0, self.dictionary.count - Self.shortestMatch + 1) {
      let hash = Self.hash(of: self.dictionary, at: offset, bits: Self.dictionaryHashBits)
      earlier.append(heads[hash])
      heads[hash] = UInt16(offset + 1)
    }
  }

  /// `input` must be no longer than ``longestInput``.
  func compress(_ input: [UInt8]) -> [UInt8] {
    var output = BitWriter(capacity: input.count + input.count / 8 + 4)
    // The last block, with fixed codes.
    output.append(0b011, count: 3)
    withUnsafeTemporaryAllocation(of: UInt16.self, capacity: 1 << Self.inputHashBits) { recent in
      recent.initialize(repeating: 0)
      var offset = 0
      while offset < input.count {
        var (length, distance) = (1, 0)
        if offset + Self.shortestMatch <= input.count {
          let own = Int(recent[Self.hash(of: input, at: offset, bits: Self.inputHashBits)]) - 1
          (length, distance) = longestMatch(in: input, at: offset, earlierInInput: own)
        }
        if distance == 0 {
          output.append(symbol: Int(input[offset]))
        } else {
          output.append(length: length, distance: distance)
        }
        for place in offset..<offset + length where place + Self.shortestMatch <= input.count {
          recent[Self.hash(of: input, at: place, bits: Self.inputHashBits)] = UInt16(
            truncatingIfNeeded: place &+ 1)
        }
        offset += length
      }
    }
    output.append(symbol: 256)
    return output.finished()
  }

  /// Without a match, the length is 1 and the distance 0.
  @inline(__always)
  private func longestMatch(in input: [UInt8], at offset: Int, earlierInInput own: Int) -> (
    length: Int, distance: Int
  ) {
    var best = (length: Self.shortestMatch - 1, distance: 0)
    let most = min(input.count - offset, Self.longestMatch)
    func consider(_ source: [UInt8], from start: Int, distance: Int) {
      var length = 0
      let limit = min(most, source.count &- start)
      while length < limit, source[start &+ length] == input[offset &+ length] { length &+= 1 }
      // A far match of three bytes takes more bits than the bytes themselves.
      if length > best.length, length > Self.shortestMatch || distance <= 4_096 {
        best = (length, distance)
      }
    }
    if own >= 0 { consider(input, from: own, distance: offset - own) }
    var (next, tries) = (
      Int(heads[Self.hash(of: input, at: offset, bits: Self.dictionaryHashBits)]), 0
    )
    while next > 0, tries < Self.mostTries,
      case let distance = dictionary.count &- next &+ 1 &+ offset, distance <= Self.farthestMatch
    {
      consider(dictionary, from: next &- 1, distance: distance)
      (next, tries) = (Int(earlier[next &- 1]), tries &+ 1)
    }
    return best.distance == 0 ? (1, 0) : best
  }

  @inline(__always)
  private static func hash(of bytes: [UInt8], at offset: Int, bits: Int) -> Int {
    let three =
      UInt32(bytes[offset]) | UInt32(bytes[offset &+ 1]) << 8 | UInt32(bytes[offset &+ 2]) << 16
    return Int((three &* 0x9E37_79B1) &>> UInt32(truncatingIfNeeded: 32 &- bits))
  }
}

/// Writes DEFLATE's fixed codes, as section 3.2.6 of RFC 1951 has them.
private struct BitWriter {
  private var bytes: [UInt8] = []
  private var pending: UInt64 = 0
  private var pendingCount: Int = 0

  init(capacity: Int) { bytes.reserveCapacity(capacity) }

  @inline(__always)
  mutating func append(_ bits: Int, count: Int) {
    pending |=
      UInt64(truncatingIfNeeded: bits & (1 &<< count &- 1))
      &<< UInt64(truncatingIfNeeded: pendingCount)
    pendingCount &+= count
    while pendingCount >= 8 {
      bytes.append(UInt8(truncatingIfNeeded: pending))
      (pending, pendingCount) = (pending &>> 8, pendingCount &- 8)
    }
  }

  /// A byte, the end of the block, or the class of a length.
  @inline(__always)
  mutating func append(symbol: Int) {
    switch symbol {
    case ..<144: append(code: 0x30 &+ symbol, count: 8)
    case ..<256: append(code: 0x100 &+ symbol, count: 9)
    case ..<280: append(code: symbol &- 256, count: 7)
    default: append(code: 0xC0 &+ symbol &- 280, count: 8)
    }
  }

  /// Each number is the code of its class, and then its place within the class.
  mutating func append(length: Int, distance: Int) {
    let (length, distance) = (length - 3, distance - 1)
    let (lengthBits, distanceBits) = (
      max(0, length.bitWidthInUse - 3), max(0, distance.bitWidthInUse - 2)
    )
    append(symbol: 257 + 4 * lengthBits + length >> lengthBits)
    append(length, count: lengthBits)
    append(code: 2 * distanceBits + distance >> distanceBits, count: 5)
    append(distance, count: distanceBits)
  }

  consuming func finished() -> [UInt8] {
    append(0, count: 7)
    return bytes
  }

  /// Codes are written from their highest bit on, and all other numbers from their lowest.
  @inline(__always)
  private mutating func append(code: Int, count: Int) {
    var bits = (code & 0x5555) &<< 1 | (code &>> 1) & 0x5555
    bits = (bits & 0x3333) &<< 2 | (bits &>> 2) & 0x3333
    bits = (bits & 0x0F0F) &<< 4 | (bits &>> 4) & 0x0F0F
    append(Int(UInt16(truncatingIfNeeded: bits).byteSwapped) &>> (16 &- count), count: count)
  }
}
