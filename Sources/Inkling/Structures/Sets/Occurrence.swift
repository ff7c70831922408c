/// One place where a term stands. Occurrences sort by record, then by field, then by position.
struct Occurrence: Hashable, Comparable {
  private static let positionBits: UInt64 = 27
  private static let fieldBits: UInt64 = 7

  /// The highest position at which a word of a title leads it. ``TermBuilder`` starts titles there.
  static let leadingPosition: Int = 1
  static let positionLimit: Int = 1 << positionBits

  let bits: UInt64

  /// `field` counts text fields only.
  init(record: RecordNumber, field: Int, position: Int) {
    let place = UInt64(record) &<< Self.fieldBits | UInt64(truncatingIfNeeded: field)
    bits =
      place &<< Self.positionBits | UInt64(truncatingIfNeeded: position & (Self.positionLimit - 1))
  }

  var record: RecordNumber {
    RecordNumber(truncatingIfNeeded: bits &>> (Self.fieldBits + Self.positionBits))
  }
  var field: Int { Int(bits &>> Self.positionBits & (1 << Self.fieldBits - 1)) }
  var position: Int { Int(truncatingIfNeeded: bits) & (Self.positionLimit - 1) }

  var leadsTitle: Bool { field == 0 && position <= Self.leadingPosition }

  /// The place some positions later in the same text.
  func advanced(by count: Int) -> Occurrence {
    Occurrence(record: record, field: field, position: position + count)
  }

  static func < (left: Occurrence, right: Occurrence) -> Bool { left.bits < right.bits }
}

/// Occurrences in order.
extension [Occurrence] {
  /// Those that another list has too.
  func intersection(_ other: [Occurrence]) -> [Occurrence] {
    Array(unsafeUninitializedCapacity: Swift.min(count, other.count) + 1) { shared, written in
      var (first, second) = (0, 0)
      // Each is written either way, since a branch on the comparison would often be mispredicted.
      while first < count, second < other.count {
        let (one, another) = (self[first], other[second])
        shared[written] = one
        written &+= one == another ? 1 : 0
        first &+= one <= another ? 1 : 0
        second &+= another <= one ? 1 : 0
      }
    }
  }
}
