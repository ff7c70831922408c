private import InklingBits

extension RecordSet {
  /// Where a number stands among the members of a set.
  struct Rank {
    fileprivate let bits: UInt32

    /// How many members are below it.
    var index: Int { Int(bits &>> 1) }
    var isMember: Bool { bits & 1 == 1 }
  }

  /// Finds the ranks of numbers. They must rise, from each call to the next as well.
  struct Ranker {
    private let set: RecordSet
    private var word: Int = 0
    private var rank: Int = 0
    /// Whether every member is asked for, and nothing else. The ranks then merely count up.
    private let isAskedForAll: Bool

    /// If `subset` is given, each of its members must be asked for in turn.
    init(in set: RecordSet, forSubset subset: RecordSet? = nil) {
      (self.set, isAskedForAll) = (set, subset?.count == set.count)
    }

    mutating func ranks(of numbers: ArraySlice<RecordNumber>) -> [Rank] {
      guard !isAskedForAll else {
        defer { rank += numbers.count }
        return (rank..<rank + numbers.count).map {
          Rank(bits: UInt32(truncatingIfNeeded: 2 &* $0 &+ 1))
        }
      }
      switch set.storage {
      case .single, .list:
        let members = set.numbers
        var index = rank
        defer { rank = index }
        return numbers.map { number in
          while index < members.count, members[index] < number { index &+= 1 }
          let isMember = index < members.count && members[index] == number
          return Rank(bits: UInt32(truncatingIfNeeded: 2 &* index &+ (isMember ? 1 : 0)))
        }
      case .bitmap(let bitmap):
        var cursor = inkling_bits_cursor(word: word, rank: rank)
        defer { (word, rank) = (cursor.word, cursor.rank) }
        return Array(unsafeUninitializedCapacity: numbers.count) { ranks, written in
          ranks.withMemoryRebound(to: UInt32.self) { output in
            numbers.withUnsafeBufferPointer {
              inkling_bits_rank(
                bitmap.words, bitmap.words.count, &cursor, $0.baseAddress, $0.count,
                output.baseAddress)
            }
          }
          written = numbers.count
        }
      }
    }
  }

  /// The ranks of some rising numbers.
  func ranks(of numbers: [RecordNumber]) -> [Rank] {
    var ranker = Ranker(in: self)
    return ranker.ranks(of: numbers[...])
  }
}
