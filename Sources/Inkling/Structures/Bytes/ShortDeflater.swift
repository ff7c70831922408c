/// Compresses a few hundred bytes to raw DEFLATE data, with a preset dictionary and the format's
/// fixed codes.
///
/// zlib has to copy its whole state to reuse a dictionary, which for a short record is twenty times
/// the work of compressing it. This keeps the dictionary's tables apart, and only reads them.
struct ShortDeflater: Sendable {
  private typealias Bytes = UnsafeBufferPointer<UInt8>
  /// Without a match, the length is 1 and the distance 0.
  private typealias Match = (length: Int, distance: Int)

  /// Longer input gains from codes of its own, which zlib makes.
  static let longestInput: Int = 512

  private static let shortestMatch: Int = 3
  private static let longestMatch: Int = 257
  private static let farthestMatch: Int = 32_768
  /// The earlier places that are tried for each match.
  private static let mostTries: Int = 6
  /// A shorter match than this is put off if a longer one begins at the next byte.
  private static let goodMatch: Int = 8
  /// The dictionary is too far away for a match of three bytes to save anything.
  private static let shortestMatchInDictionary: Int = 4
  private static let dictionaryHashBits: Int = 14
  private static let inputHashBits: Int = 10

  private let dictionary: [UInt8]
  /// For each hash, the last offset that has it, and for each offset the one before, all plus one.
  private var heads: [UInt16] = Array(repeating: 0, count: 1 << dictionaryHashBits)
  private var earlier: [UInt16] = []

  init(dictionary: [UInt8]) {
    self.dictionary = Array(dictionary.suffix(Self.farthestMatch))
    for offset in 0..<max(0, self.dictionary.count - Self.shortestMatchInDictionary + 1) {
      let hash = self.dictionary.withUnsafeBufferPointer { Self.dictionaryHash(of: $0, at: offset) }
      earlier.append(heads[hash])
      heads[hash] = UInt16(offset + 1)
    }
  }

  /// `input` must be no longer than ``longestInput``.
  func compress(_ input: [UInt8]) -> [UInt8] {
    // A byte takes nine bits at most, and the writer stores eight bytes at a time.
    Array(unsafeUninitializedCapacity: input.count + input.count / 8 + 16) { buffer, written in
      var output = BitWriter(into: UnsafeMutableRawBufferPointer(buffer))
      output.append(FixedCodes.header, count: 3)
      withUnsafeTemporaryAllocation(of: UInt16.self, capacity: 1 << Self.inputHashBits) { recent in
        recent.initialize(repeating: 0)
        input.withUnsafeBufferPointer { encode($0, recent: recent, to: &output) }
      }
      output.append(symbol: FixedCodes.endOfBlock)
      written = output.byteCount
    }
  }

  /// `recent` has, for each hash, the last offset of the input that has it, plus one.
  private func encode(
    _ input: Bytes, recent: UnsafeMutableBufferPointer<UInt16>, to output: inout BitWriter
  ) {
    dictionary.withUnsafeBufferPointer { dictionary in
      /// Returns the last offset before this one that has the same hash, or -1.
      @inline(__always)
      func note(_ offset: Int) -> Int {
        let hash = Self.inputHash(of: input, at: offset)
        return Int(exchange(&recent[hash], with: UInt16(truncatingIfNeeded: offset &+ 1))) &- 1
      }
      let lastStart = input.count - Self.shortestMatch
      var offset = 0
      // The match at the byte before, which has not been written yet.
      var held: Match?
      while offset <= lastStart {
        let found = longestMatch(
          in: input, at: offset, earlierInInput: note(offset), dictionary: dictionary)
        var (match, start) = (found, offset)
        if let earlier = held.take() {
          if found.length > earlier.length {
            output.append(symbol: Int(input[offset &- 1]))
          } else {
            (match, start) = (earlier, offset &- 1)
          }
        }
        if match.distance == 0 {
          output.append(symbol: Int(input[offset]))
        } else if start == offset, match.length < Self.goodMatch, offset < lastStart {
          (held, offset) = (match, offset &+ 1)
          continue
        } else {
          output.append(length: match.length, distance: match.distance)
        }
        offset &+= 1
        while offset < start &+ match.length {
          if offset <= lastStart { _ = note(offset) }
          offset &+= 1
        }
      }
      for byte in input[offset...] { output.append(symbol: Int(byte)) }
    }
  }

  @inline(__always)
  private func longestMatch(
    in input: Bytes, at offset: Int, earlierInInput own: Int, dictionary: Bytes
  ) -> Match {
    var best = (length: Self.shortestMatch - 1, distance: 0)
    let most = min(input.count - offset, Self.longestMatch)
    func consider(_ source: Bytes, from start: Int, distance: Int) {
      let limit = min(most, source.count &- start)
      // A longer match must agree where the best one ends, and most places do not.
      guard best.length < limit, source[start &+ best.length] == input[offset &+ best.length]
      else { return }
      var length = 0
      while length < limit, source[start &+ length] == input[offset &+ length] { length &+= 1 }
      if length > best.length { best = (length, distance) }
    }
    if own >= 0 { consider(input, from: own, distance: offset - own) }
    var next =
      most < Self.shortestMatchInDictionary
      ? 0 : Int(heads[Self.dictionaryHash(of: input, at: offset)])
    var tries = 0
    while next > 0, tries < Self.mostTries,
      case let distance = dictionary.count &- next &+ 1 &+ offset, distance <= Self.farthestMatch
    {
      consider(dictionary, from: next &- 1, distance: distance)
      (next, tries) = (Int(earlier[next &- 1]), tries &+ 1)
    }
    return best.distance == 0 ? (1, 0) : best
  }

  @inline(__always)
  private static func inputHash(of bytes: Bytes, at offset: Int) -> Int {
    let three =
      UInt32(bytes[offset]) | UInt32(bytes[offset &+ 1]) << 8 | UInt32(bytes[offset &+ 2]) << 16
    return Int((three &* 0x9E37_79B1) &>> UInt32(32 - inputHashBits))
  }

  @inline(__always)
  private static func dictionaryHash(of bytes: Bytes, at offset: Int) -> Int {
    let four = UnsafeRawBufferPointer(bytes).loadUnaligned(fromByteOffset: offset, as: UInt32.self)
    return Int((four.littleEndian &* 0x9E37_79B1) &>> UInt32(32 - dictionaryHashBits))
  }
}

/// Writes bits from the lowest on, and ``FixedCodes``.
private struct BitWriter {
  private let buffer: UnsafeMutableRawBufferPointer
  private var wholeBytes: Int = 0
  private var pending: UInt64 = 0
  private var pendingCount: Int = 0

  init(into buffer: UnsafeMutableRawBufferPointer) { self.buffer = buffer }

  var byteCount: Int { wholeBytes + (pendingCount + 7) / 8 }

  @inline(__always)
  mutating func append(_ bits: Int, count: Int) {
    pending |=
      UInt64(truncatingIfNeeded: bits & (1 &<< count &- 1))
      &<< UInt64(truncatingIfNeeded: pendingCount)
    pendingCount &+= count
    precondition(wholeBytes &+ 8 <= buffer.count)
    buffer.storeBytes(of: pending.littleEndian, toByteOffset: wholeBytes, as: UInt64.self)
    wholeBytes &+= pendingCount &>> 3
    (pending, pendingCount) = (
      pending &>> UInt64(truncatingIfNeeded: pendingCount & ~7), pendingCount & 7
    )
  }

  @inline(__always)
  mutating func append(symbol: Int) {
    let (bits, count) = FixedCodes.code(of: symbol)
    append(bits, count: count)
  }

  /// Each number is the code of its class, and then its place within the class.
  mutating func append(length: Int, distance: Int) {
    let (length, distance) = (length - 3, distance - 1)
    let (lengthBits, distanceBits) = (
      max(0, length.bitWidthInUse - 3), max(0, distance.bitWidthInUse - 2)
    )
    append(symbol: 257 + 4 * lengthBits + length >> lengthBits)
    append(length, count: lengthBits)
    append(FixedCodes.reversed(2 * distanceBits + distance >> distanceBits, count: 5), count: 5)
    append(distance, count: distanceBits)
  }
}
