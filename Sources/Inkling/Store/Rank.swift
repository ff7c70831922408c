import Foundation

/// A record's place among equally good matches, and its rowid in the full-text table.
///
/// FTS5 yields rows in rowid order, so the first matches found are the best and a search can stop
/// as soon as its page is full. From the top, the bits hold the boost (negated), the length of
/// the title, and the record's serial number.
struct Rank: Hashable, Comparable, Sendable {
  let rawValue: Int64

  private static let serialBits: Int64 = 28
  private static let boostShift: Int64 = serialBits + 5
  /// The code of a boost of zero. It gives the ranks nearest to zero, which take the fewest bytes.
  private static let zeroBoost: Int64 = 1 << 29

  static let all: ClosedRange<Rank> = Rank(rawValue: .min)...Rank(rawValue: .max)

  static func < (left: Rank, right: Rank) -> Bool { left.rawValue < right.rawValue }

  var serial: Int64 { rawValue & (1 << Self.serialBits - 1) }

  /// Ranks with equal codes have equal boosts, unless the boosts were rounded.
  var boostCode: Int64 { Self.zeroBoost - rawValue >> Self.boostShift }

  var hasRoundedBoost: Bool { boostCode & 1 == 1 }

  /// The ranks that a record with a given boost may have.
  static func range(ofBoost boost: FieldValue) -> ClosedRange<Rank> {
    let first = (zeroBoost - code(of: boost)) << boostShift
    return Rank(rawValue: first)...Rank(rawValue: first | (1 << boostShift - 1))
  }

  /// A code that never falls as the boost rises: a step, then a bit for "above that step".
  private static func code(of boost: FieldValue) -> Int64 {
    if case .date(let date) = boost {
      // Minutes from about the year 1500 to 2520.
      let minutes = date.timeIntervalSinceReferenceDate / 60
      let step = min(max(minutes.rounded(.down), -0x1p28 + 1), 0x1p28 - 1)
      let isExact = step * 60 == date.timeIntervalSinceReferenceDate
      return minutes < step ? 1 : (Int64(step) + 1 << 28) << 1 | (isExact ? 0 : 1)
    }
    guard let number = boost.number else { return 0 }
    // A float's bits, made to sort as an integer and cut to 20 bits of mantissa.
    let nearest = Float(number + 0)
    let float = Double(nearest) > number ? nearest.nextDown : nearest
    let magnitude = Int64(float.magnitude.bitPattern)
    let ordered = 1 << 31 + (float < 0 ? -magnitude : magnitude)
    let isExact = Double(float) == number && ordered & 7 == 0 && abs(number) < 0x1p53
    return (ordered >> 3) << 1 | (isExact ? 0 : 1)
  }
}

extension Rank {
  init(boost: FieldValue?, title: String, serial: Int64) {
    let length = Int64(title.prefix(80).count)
    let lengthCode = length < 24 ? length : 24 + (length - 24) / 8
    let first = Self.range(ofBoost: boost ?? .null).lowerBound
    self.init(rawValue: first.rawValue | lengthCode << Self.serialBits | serial)
  }
}
