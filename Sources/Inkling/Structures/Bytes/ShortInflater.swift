/// Restores DEFLATE data that are one block with the fixed codes, as ``ShortDeflater`` writes.
///
/// zlib copies the whole dictionary for each record, and takes a slow path for the last 258 bytes
/// of its output, which is all of a short record. This reads the dictionary where it is.
enum ShortInflater {
  typealias Bytes = UnsafeBufferPointer<UInt8>

  static func canInflate(_ input: Bytes) -> Bool {
    input.first.map { Int($0) & 0b111 } == FixedCodes.header
  }

  /// Returns false unless the input is sound and fills `output` exactly.
  static func inflate(
    _ input: Bytes, dictionary: Bytes, into output: UnsafeMutableBufferPointer<UInt8>
  ) -> Bool {
    let symbols = FixedCodes.symbols
    var (reader, written) = (BitReader(input), 0)
    reader.refill()
    guard reader.take(3) == FixedCodes.header else { return false }
    while true {
      reader.refill()
      let (symbol, count) = symbols[reader.peek(FixedCodes.longestCode)]
      reader.skip(Int(count))
      if symbol < FixedCodes.endOfBlock {
        guard written < output.count else { return false }
        output[written] = UInt8(truncatingIfNeeded: symbol)
        written &+= 1
        continue
      }
      guard symbol > FixedCodes.endOfBlock else {
        return written == output.count && !reader.isPastEnd
      }
      guard let (length, distance) = reader.match(ofSymbol: Int(symbol)),
        length <= output.count &- written, distance <= written &+ dictionary.count
      else { return false }
      let end = written &+ length
      if distance > written {
        let quoted = dictionary.suffix(distance &- written).prefix(length)
        _ = UnsafeMutableBufferPointer(rebasing: output[written..<end])
          .initialize(fromContentsOf: Bytes(rebasing: quoted))
        written &+= quoted.count
      }
      // A match may repeat its own beginning, so this goes byte by byte.
      while written < end {
        output[written] = output[written &- distance]
        written &+= 1
      }
    }
  }
}

/// Reads bits from the lowest on. Past the end it reads zeros, which are the end of a block.
private struct BitReader {
  private let bytes: UnsafeBufferPointer<UInt8>
  private var position: Int = 0
  private var pending: UInt64 = 0

  init(_ bytes: UnsafeBufferPointer<UInt8>) { self.bytes = bytes }

  var isPastEnd: Bool { position > 8 * bytes.count }

  /// Makes the next 57 bits ready, which is more than any symbol and its match take.
  @inline(__always)
  mutating func refill() {
    pending = bytes.word(at: position &>> 3) &>> UInt64(truncatingIfNeeded: position & 7)
  }

  @inline(__always)
  func peek(_ count: Int) -> Int { Int(truncatingIfNeeded: pending) & (1 &<< count &- 1) }

  @inline(__always)
  mutating func skip(_ count: Int) {
    (pending, position) = (pending &>> UInt64(truncatingIfNeeded: count), position &+ count)
  }

  @inline(__always)
  mutating func take(_ count: Int) -> Int {
    defer { skip(count) }
    return peek(count)
  }

  /// Each number is the code of its class, and then its place within the class.
  @inline(__always)
  mutating func match(ofSymbol symbol: Int) -> (length: Int, distance: Int)? {
    let lengthClass = symbol &- 257
    let lengthBits = max(0, lengthClass &>> 2 &- 1)
    // The last class is the longest length by itself.
    let length =
      lengthClass == 28 ? 255 : (lengthClass &- 4 &* lengthBits) &<< lengthBits | take(lengthBits)
    let distanceClass = FixedCodes.reversed(take(5), count: 5)
    let distanceBits = max(0, distanceClass &>> 1 &- 1)
    let distance = (distanceClass &- 2 &* distanceBits) &<< distanceBits | take(distanceBits)
    return lengthClass <= 28 && distanceClass < 30 ? (length &+ 3, distance &+ 1) : nil
  }
}
