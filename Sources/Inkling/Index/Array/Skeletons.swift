import Foundation

/// Reduces a text to its *skeleton*, which is the text in capitals without accents or other marks:
/// `Café` becomes `CAFE`.
///
/// If one text contains another when case is ignored, in any locale, then its skeleton contains the
/// other's skeleton. So comparing skeletons rules out nearly every text, at a small fraction of the
/// cost of Foundation's comparison.
struct Skeletons: Sendable {
  /// The skeleton of one scalar: up to three scalars of 21 bits each, packed with the first in the
  /// lowest bits.
  fileprivate struct Letter {
    private static let scalarBits: UInt64 = 21

    private var bits: UInt64 = .max

    /// Whether the skeleton differs from the scalar only in case, and every locale agrees on that
    /// case. Equal skeletons of plain letters need no check by Foundation.
    var isPlain: Bool { bits >> 63 == 1 }
    var isKnown: Bool { bits != .max }

    @inline(__always)
    func forEachScalar(_ visit: (UInt32) -> Void) {
      var rest = bits & ~(1 << 63)
      while rest != 0 {
        visit(UInt32(truncatingIfNeeded: rest & (1 << Self.scalarBits - 1)))
        rest >>= Self.scalarBits
      }
    }
  }

  /// The letters that earlier scans have worked out. Working one out takes hundreds of times as
  /// long as looking it up.
  static let shared: Locked<Skeletons> = Locked(Skeletons())

  private static let pageSize: Int = 256

  /// Where each page of 256 scalars begins in ``letters``. Pages that have not been seen all point
  /// to the first, whose letters stay unknown.
  private var pages: [Int32] = Array(repeating: 0, count: 0x11_0000 / pageSize)
  private var letters: [Letter] = Array(repeating: Letter(), count: pageSize)

  /// Lends `body` the skeleton of a text, and tells it whether all the text's letters are plain.
  @inline(__always)
  mutating func withSkeleton<Result>(
    of text: String, _ body: (UnsafeBufferPointer<UInt32>, _ isPlain: Bool) -> Result
  ) -> Result {
    var text = text
    return text.withUTF8 { bytes in
      // An ASCII byte gives one scalar, and a sequence of two bytes or more gives at most three. So
      // twice the byte count is enough.
      withUnsafeTemporaryAllocation(of: UInt32.self, capacity: 2 * bytes.count) { skeleton in
        let (count, isPlain) = reduce(bytes, into: skeleton)
        return body(UnsafeBufferPointer(rebasing: skeleton[..<count]), isPlain)
      }
    }
  }

  private mutating func reduce(
    _ bytes: UnsafeBufferPointer<UInt8>, into skeleton: UnsafeMutableBufferPointer<UInt32>
  ) -> (count: Int, isPlain: Bool) {
    var (offset, count, isPlain) = (0, 0, true)
    while offset < bytes.count {
      var scalar = UInt32(bytes[offset])
      guard scalar >= 0x80 else {
        skeleton[count] = scalar &- 0x61 < 26 ? scalar &- 0x20 : scalar
        (offset, count) = (offset &+ 1, count &+ 1)
        continue
      }
      let length = (~bytes[offset]).leadingZeroBitCount
      scalar &= 0x7F &>> length
      for index in 1..<length { scalar = scalar &<< 6 | UInt32(bytes[offset &+ index] & 0x3F) }
      offset &+= length
      let known = letters[index(of: scalar)]
      let letter = known.isKnown ? known : learn(scalar)
      letter.forEachScalar { (skeleton[count], count) = ($0, count &+ 1) }
      isPlain = isPlain && letter.isPlain
    }
    return (count, isPlain)
  }

  private func index(of scalar: UInt32) -> Int {
    Int(pages[Int(scalar) / Self.pageSize]) + Int(scalar) % Self.pageSize
  }

  private mutating func learn(_ scalar: UInt32) -> Letter {
    let page = Int(scalar) / Self.pageSize
    if pages[page] == 0 {
      pages[page] = Int32(letters.count)
      letters += repeatElement(Letter(), count: Self.pageSize)
    }
    let letter = Letter(Unicode.Scalar(scalar) ?? "\u{FFFD}")
    letters[index(of: scalar)] = letter
    return letter
  }
}

extension Skeletons.Letter {
  init(_ scalar: Unicode.Scalar) {
    // Lowercase first, so that ẞ and ß both become SS. Uppercasing ẞ alone would leave it as it is.
    let parts = String(scalar).lowercased().uppercased().decomposedStringWithCanonicalMapping
      .unicodeScalars
    // Greek iota is dropped like a mark, because the combining iota subscript has it as its
    // capital.
    let kept = Array(parts).filter {
      $0.properties.canonicalCombiningClass == .notReordered && $0 != "\u{399}"
    }
    let isPlain = parts.count == 1 && kept.first?.isASCII == false
    bits = kept.prefix(3).reversed().reduce(0) { $0 << Self.scalarBits | UInt64($1.value) }
    if isPlain { bits |= 1 << 63 }
  }
}
