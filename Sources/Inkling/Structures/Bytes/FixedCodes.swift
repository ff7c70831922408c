/// DEFLATE's fixed codes, as section 3.2.6 of RFC 1951 has them.
///
/// A *symbol* is a byte, the end of the block, or the class of a match's length.
enum FixedCodes {
  /// The first three bits of data that are one block with these codes.
  static let header: Int = 0b011
  static let endOfBlock: Int = 256
  static let longestCode: Int = 9

  /// For each value of the next ``longestCode`` bits, the symbol that they begin with and its bits.
  static let symbols: [(symbol: UInt16, count: UInt8)] = {
    var table = [(symbol: UInt16, count: UInt8)](repeating: (0, 0), count: 1 << longestCode)
    for symbol in 0..<288 {
      let (bits, count) = code(of: symbol)
      for index in stride(from: bits, to: table.count, by: 1 << count) {
        table[index] = (UInt16(symbol), UInt8(count))
      }
    }
    return table
  }()

  /// A symbol's bits, in the order in which they are stored.
  @inline(__always)
  static func code(of symbol: Int) -> (bits: Int, count: Int) {
    switch symbol {
    case ..<144: (reversed(0x30 &+ symbol, count: 8), 8)
    case ..<256: (reversed(0x100 &+ symbol, count: 9), 9)
    case ..<280: (reversed(symbol &- 256, count: 7), 7)
    default: (reversed(0xC0 &+ symbol &- 280, count: 8), 8)
    }
  }

  /// Codes are stored from their highest bit on, and all other numbers from their lowest.
  @inline(__always)
  static func reversed(_ code: Int, count: Int) -> Int {
    var bits = (code & 0x5555) &<< 1 | (code &>> 1) & 0x5555
    bits = (bits & 0x3333) &<< 2 | (bits &>> 2) & 0x3333
    bits = (bits & 0x0F0F) &<< 4 | (bits &>> 4) & 0x0F0F
    return Int(UInt16(truncatingIfNeeded: bits).byteSwapped) &>> (16 &- count)
  }
}
