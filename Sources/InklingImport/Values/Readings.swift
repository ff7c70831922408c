import Inkling

/// What a cell would mean under each *custom*, which is a decimal mark or an order of a date's
/// parts. `1,234` is 1234 with a decimal point, and 1.234 with a decimal comma.
struct Readings {
  /// In the order of the cases of ``ImportOptions/DecimalMark`` or ``ImportOptions/DateOrder``.
  var values: [FieldValue?] = []

  var isEmpty: Bool { values.allSatisfy { $0 == nil } }

  /// The distinct values under `customs`, or under all customs if that is nil.
  func meanings(under customs: [Int]? = nil) -> [FieldValue] {
    values.indices.reduce(into: []) { meanings, custom in
      guard customs?.contains(custom) != false, let value = values[custom] else { return }
      if !meanings.contains(value) { meanings.append(value) }
    }
  }
}

/// Tracks which custom a table follows: the one that the user stated, or those that its cells still
/// allow.
struct Custom {
  /// The customs that can read every cell so far.
  private var possible: [Int]
  private let isStated: Bool
  /// Whether an ambiguous cell has already been read by what the other cells showed.
  private var isReliedOn: Bool = false

  init<Choice: CaseIterable & Equatable>(stated: Choice?) {
    possible = Choice.allCases.enumerated().filter { $1 == stated ?? $1 }.map(\.offset)
    isStated = stated != nil
  }

  /// Learns from a cell that only some customs can read.
  mutating func observe(_ readings: Readings) {
    if !isStated, !readings.isEmpty { possible.removeAll { readings.values[$0] == nil } }
  }

  /// The cell's value. It is nil if the cell is still ambiguous, or if it contradicts the custom by
  /// which an earlier cell was read.
  ///
  /// - Parameter presumesFirst: Whether to assume the first custom if no cell has settled the
  ///   matter.
  mutating func value(of readings: Readings, presumesFirst: Bool = false) -> FieldValue? {
    observe(readings)
    if isReliedOn, possible.isEmpty { return nil }
    if case let all = readings.meanings(), all.count == 1 { return all[0] }
    if presumesFirst, possible.count > 1 { possible = [0] }
    isReliedOn = true
    let meanings = readings.meanings(under: possible)
    return meanings.count == 1 ? meanings[0] : nil
  }
}
