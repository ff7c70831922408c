/// The spellings of one sound that people type for each other, such as f for ph. Each pair of a typed
/// spelling and a meant one has a bit.
struct Respellings {
  /// One side of every pair. A spelling has one letter or two, from a to z.
  struct Side {
    private var byLastLetter: [UInt64] = Array(repeating: 0, count: 26)
    private var byFirstOfTwo: [UInt64] = Array(repeating: 0, count: 26)
    private var ofOneLetter: UInt64 = 0

    fileprivate init(_ spellings: [Key]) {
      for (bit, spelling) in spellings.enumerated() {
        byLastLetter[Int(spelling[spelling.count - 1] - 0x61)] |= 1 << bit
        if spelling.count == 1 {
          ofOneLetter |= 1 << bit
        } else {
          byFirstOfTwo[Int(spelling[0] - 0x61)] |= 1 << bit
        }
      }
    }

    /// The pairs whose spelling is the last of two letters, or both.
    func ending(in before: UInt32?, _ last: UInt32) -> UInt64 {
      let (first, second) = (Int(before ?? 0) - 0x61, Int(last) - 0x61)
      guard byLastLetter.indices.contains(second) else { return 0 }
      return byLastLetter[second]
        & (ofOneLetter | (byFirstOfTwo.indices.contains(first) ? byFirstOfTwo[first] : 0))
    }

    func length(of bit: Int) -> Int { ofOneLetter >> bit & 1 == 1 ? 1 : 2 }
  }

  /// The first of each group stands for each of the others, and the other way round.
  static let all: Respellings = Respellings(groups: [
    "f ph gh", "k ck ch", "c ck", "sh ti ci ch si s", "x ks cs ct cc", "qu kw", "j dg",
    "le al el il",
    "s sc",
  ])

  let typed: Side
  let meant: Side

  private init(groups: [String]) {
    let pairs = groups.map(Key.list).flatMap { group in
      group.dropFirst().flatMap { [(group[0], $0), ($0, group[0])] }
    }
    (typed, meant) = (Side(pairs.map(\.0)), Side(pairs.map(\.1)))
  }
}
