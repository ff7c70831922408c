import Foundation

/// A record's place among equally good matches: the higher boost first, then the shorter title.
/// The lower value comes first.
struct StaticRank {
  /// Below the boost's code are five bits for the length, and one that marks a date.
  private static let codeShift: Int64 = 6
  /// What doubling a number adds to its code. For a date it is about two years.
  private static let doubling: Int64 = 1 << 21
  private static let codeOfOne: Int64 = code(of: .integer(1))

  let rawValue: Int64

  init(rawValue: Int64) { self.rawValue = rawValue }

  init(boost: FieldValue?, title: String) {
    let length = Int64(title.prefix(80).count)
    let lengthCode = length < 24 ? length : 24 + (length - 24) / 8
    let dateBit: Int64 = if case .date = boost { 1 } else { 0 }
    rawValue = -Self.code(of: boost ?? .null) << Self.codeShift | lengthCode << 1 | dateBit
  }

  /// Whether the code tells the boost from every other.
  var isExact: Bool { rawValue >> Self.codeShift & 1 == 0 }

  var titleLength: Int64 { rawValue >> 1 & 31 }

  /// What it is ordered by. The title counts only if the boost is known exactly.
  @inline(__always)
  var key: Int64 { isExact ? rawValue : rawValue & (-1 << Self.codeShift) }

  /// What it is ordered by where a query is in the title. The shorter the title, the more of it the
  /// query covers, so a number counts half as much for a title that is four times as long.
  @inline(__always)
  var keyByShareOfTitle: Int64 {
    guard rawValue & 1 == 0 else { return key }
    let length = titleLength < 24 ? titleLength &+ 1 : 8 &* titleLength &- 167
    // A float's bits rise as its logarithm does, as a code's do.
    let burden = Int64((Float(length).bitPattern &- Float(1).bitPattern) &>> 3)
    return (rawValue &>> Self.codeShift &+ burden) &<< Self.codeShift
  }

  /// The rank with its boost doubled some times, or halved if they are negative. A number counts as
  /// at least 1, since doubling would do nothing for 0. A missing boost stays below every other.
  func lifted(by doublings: Int) -> StaticRank {
    let code = 0 &- (rawValue &>> Self.codeShift)
    let base = code == 0 || rawValue & 1 == 1 ? code : max(code, Self.codeOfOne)
    let lifted = base &+ Int64(doublings) &* Self.doubling
    return StaticRank(rawValue: rawValue &- (lifted &- code) &<< Self.codeShift)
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
