import Foundation

/// Reduces texts to their skeletons: capitals without marks.
///
/// Wherever a text contains another but for case, in any locale, its skeleton contains the other's.
/// So comparing skeletons rules out nearly every text, at a small part of the cost of Foundation's
/// comparison.
struct Skeletons: Sendable {
  /// The skeleton of one scalar, as up to three scalars of 21 bits with the first lowest.
  fileprivate struct Letter {
    private static let scalarBits: UInt64 = 21

    private var bits: UInt64 = .max

    /// Whether the scalar has lost nothing but its case, in a way that no locale does otherwise.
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

  /// What earlier scans have learned. Working a letter out takes hundreds of times as long as looking
  /// it up.
  static let shared: Locked<Skeletons> = Locked(Skeletons())

  private static let pageSize: Int = 256

  /// Where each page of scalars begins in ``letters``. Those that have not been met share the first.
  private var pages: [Int32] = Array(repeating: 0, count: 0x11_0000 / pageSize)
  private var letters: [Letter] = Array(repeating: Letter(), count: pageSize)

  /// Puts the skeleton of a text in `skeleton`, and returns whether all its letters are plain.
  mutating func reduce(_ text: String, into skeleton: inout [UInt32]) -> Bool {
    skeleton.removeAll(keepingCapacity: true)
    var isPlain = true
    for scalar in text.unicodeScalars {
      guard !scalar.isASCII else {
        skeleton.append(scalar.value &- 0x61 < 26 ? scalar.value &- 0x20 : scalar.value)
        continue
      }
      let known = letters[index(of: scalar)]
      let letter = known.isKnown ? known : learn(scalar)
      letter.forEachScalar { skeleton.append($0) }
      isPlain = isPlain && letter.isPlain
    }
    return isPlain
  }

  private func index(of scalar: Unicode.Scalar) -> Int {
    Int(pages[Int(scalar.value) / Self.pageSize]) + Int(scalar.value) % Self.pageSize
  }

  private mutating func learn(_ scalar: Unicode.Scalar) -> Letter {
    let page = Int(scalar.value) / Self.pageSize
    if pages[page] == 0 {
      pages[page] = Int32(letters.count)
      letters += repeatElement(Letter(), count: Self.pageSize)
    }
    let letter = Letter(scalar)
    letters[index(of: scalar)] = letter
    return letter
  }
}

extension Skeletons.Letter {
  init(_ scalar: Unicode.Scalar) {
    // Lowering comes first because the capital ß is its own capital, where the small one has SS.
    let parts = String(scalar).lowercased().uppercased().decomposedStringWithCanonicalMapping
      .unicodeScalars
    // The iota goes with the marks, since one of its forms is a mark.
    let kept = Array(parts).filter {
      $0.properties.canonicalCombiningClass == .notReordered && $0 != "\u{399}"
    }
    let isPlain = parts.count == 1 && kept.first?.isASCII == false
    bits = kept.prefix(3).reversed().reduce(0) { $0 << Self.scalarBits | UInt64($1.value) }
    if isPlain { bits |= 1 << 63 }
  }
}
