import Foundation

/// All the times that one record was chosen for one text.
///
/// Time is counted in choices and not by a clock, so an order depends only on what the index holds.
struct Choice {
  /// Each new choice multiplies the worth of all earlier ones by this, so a choice loses half its
  /// worth after about 70 others.
  private static let decay: Double = 0.99
  private static let strengthPerTick: Int64 = 1 << 24

  /// The text's folded words, with a space between each two.
  let text: [UInt8]
  var record: RecordNumber
  /// When it was last made: 1 for the index's first choice, and so on.
  private(set) var tick: Int64
  /// The combined worth of all these choices, expressed as a time: the tick at which one choice
  /// would have the same worth, multiplied by `strengthPerTick`. Worth decays with every new
  /// choice, but this number does not, so stored rows need no updating.
  private(set) var strength: Int64

  /// The choice's worth relative to a choice of strength `strongest`, from 0 to 1. `strongest` must
  /// be at least its own strength.
  func worth(beside strongest: Int64) -> Double {
    pow(Self.decay, (Double(strongest) - Double(strength)) / Double(Self.strengthPerTick))
  }

  /// Takes in the earlier choices of the same record for the same text.
  mutating func add(_ earlier: Choice) {
    let strongest = max(strength, earlier.strength)
    let ticks = log(worth(beside: strongest) + earlier.worth(beside: strongest)) / -log(Self.decay)
    strength = strongest &+ Int64(ticks * Double(Self.strengthPerTick))
  }
}

extension Choice {
  /// A single choice.
  init(of record: RecordNumber, for text: [UInt8], at tick: Int64) {
    self.init(text: text, record: record, tick: tick, strength: tick &* Self.strengthPerTick)
  }
}
