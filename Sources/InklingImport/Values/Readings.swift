import Inkling

/// What a cell means under each custom: each decimal mark, or each order of a date's parts.
struct Readings {
  /// In the order of the cases of ``ImportOptions/DecimalMark`` or ``ImportOptions/DateOrder``.
  var values: [FieldValue?] = []

  var isEmpty: Bool { values.allSatisfy { $0 == nil } }

  /// The different values, under some of the customs or all.
  func meanings(under customs: [Int]? = nil) -> [FieldValue] {
    values.indices.reduce(into: []) { meanings, custom in
      guard customs?.contains(custom) != false, let value = values[custom] else { return }
      if !meanings.contains(value) { meanings.append(value) }
    }
  }
}

/// Which custom a table follows, as the user states or as its own cells show.
struct Custom {
  /// The customs that can read every cell so far.
  private var possible: [Int]
  private let isStated: Bool
  /// Whether a doubtful cell has been settled by what the others showed.
  private var isReliedOn: Bool = false

  init<Choice: CaseIterable & Equatable>(stated: Choice?) {
    possible = Choice.allCases.enumerated().filter { $1 == stated ?? $1 }.map(\.offset)
    isStated = stated != nil
  }

  /// Learns from a cell that only some customs can read.
  mutating func observe(_ readings: Readings) {
    if !isStated, !readings.isEmpty { possible.removeAll { readings.values[$0] == nil } }
  }

  /// The cell's value, or nil if it is in doubt or casts doubt on an earlier cell.
  ///
  /// - Parameter presumesFirst: Whether the first custom decides when no cell has shown anything.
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
