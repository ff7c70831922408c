/// A Bloom filter of occurrences. It turns most others away with one bit, in whatever order they come.
struct OccurrenceFilter {
  private var words: [UInt64]
  private let shift: UInt64

  init(_ occurrences: some Collection<Occurrence>) {
    // With 16 bits or more for each, one in 16 of the others gets through.
    let width = max(6, occurrences.count.bitWidthInUse + 4)
    (words, shift) = (Array(repeating: 0, count: 1 << (width - 6)), UInt64(64 - width))
    for occurrence in occurrences {
      let bit = bit(of: occurrence)
      words[Int(bit / 64)] |= 1 &<< bit
    }
  }

  @inline(__always)
  func mayContain(_ occurrence: Occurrence) -> Bool {
    let bit = bit(of: occurrence)
    return words[Int(bit / 64)] &>> bit & 1 == 1
  }

  @inline(__always)
  private func bit(of occurrence: Occurrence) -> UInt64 {
    (occurrence.bits &* 0x9E37_79B9_7F4A_7C15) &>> shift
  }
}
