import Foundation

/// The values of a facet that lie between two bounds.
struct FacetRange {
  /// One end of the range, and what it stands for if it is text that spells something else.
  private struct Bound {
    let value: FieldValue
    let spelled: FieldValue?
    let isIncluded: Bool
    let isLower: Bool
    let secondsFromUTC: Double

    init(_ bound: SearchFilter.Bound, isLower: Bool) {
      (value, spelled) = (bound.value.scalars.first?.streamSafe ?? .null, bound.value.spelledValue)
      secondsFromUTC = Double(bound.secondsFromUTC)
      (isIncluded, self.isLower) = (bound.isIncluded, isLower)
    }

    /// Returns `nil` if the scalar is of a kind that the bound cannot be compared with.
    func admits(_ scalar: FieldValue, collation: Collation) -> Bool? {
      func admits(by limit: FieldValue) -> Bool? {
        let (low, high) = isLower ? (limit, scalar) : (scalar, limit)
        return isIncluded
          ? high.precedes(low, collation: collation).map(!)
          : low.precedes(high, collation: collation)
      }
      return admits(by: value) ?? spelled.flatMap(admits(by:))
    }
  }

  private let bounds: [Bound]
  /// For each kind of value, the lowest and highest payload that passes. Text has none.
  private var lowest: [Int64] = Array(repeating: .max, count: 8)
  private var highest: [Int64] = Array(repeating: .min, count: 8)

  init(from lower: SearchFilter.Bound?, to upper: SearchFilter.Bound?) {
    bounds = [lower.map { Bound($0, isLower: true) }, upper.map { Bound($0, isLower: false) }]
      .compactMap(\.self)
    let admitsText = bounds.contains {
      if case .text = $0.value { true } else { $0.value.date != nil }
    }
    for kind in FacetValue.Kind.allCases where kind != .label && (admitsText || !kind.isText) {
      guard let range = bounds.reduce(kind.payloads, { Self.narrow($0, of: kind, by: $1) }) else {
        continue
      }
      (lowest[Int(kind.rawValue)], highest[Int(kind.rawValue)]) = (
        range.lowerBound, range.upperBound
      )
    }
  }

  /// Those of some records that have a value in the range.
  func select(from records: RecordSet, field: Int, in facets: FacetReader) throws -> RecordSet {
    // Each text is compared once. Its verdict is 1 if it passes and -1 if not.
    var verdicts = FacetTally()
    let collation = facets.layout.collation()
    func judge(_ value: FacetValue) throws -> Bool {
      let text = try facets.labels.scalar(for: value, field: field)
      let passes = bounds.allSatisfy { $0.admits(text, collation: collation) == true }
      verdicts.add(passes ? 1 : -1, to: value)
      return passes
    }
    return try facets.column(ofField: field).select(from: records) { value in
      if value.isLabel { return try verdicts[value] == 0 ? judge(value) : verdicts[value] > 0 }
      let kind = Int(value.kindCode & 7)
      return (value.payload >= lowest[kind] ? 1 : 0) & (value.payload <= highest[kind] ? 1 : 0) == 1
    }
  }

  /// Payloads are in the order of their values, so those that a bound admits are found by halving.
  private static func narrow(
    _ range: ClosedRange<Int64>?, of kind: FacetValue.Kind, by bound: Bound
  )
    -> ClosedRange<Int64>?
  {
    func admits(_ payload: Int64) -> Bool {
      let value = FacetValue(kind, payload)
      if kind == .day, case .date(let midnight) = value.compared, bound.secondsFromUTC != 0 {
        return bound.admits(.date(midnight - bound.secondsFromUTC), collation: <) == true
      }
      // A date that is text can also be compared with the beginning of one, such as `2024-03`.
      return value.compared.flatMap { bound.admits($0, collation: <) }
        ?? value.scalar.flatMap { bound.admits($0, collation: <) } ?? false
    }
    guard let range, admits(bound.isLower ? range.upperBound : range.lowerBound) else { return nil }
    var (low, high) = (range.lowerBound, range.upperBound)
    while low < high {
      let middle = low &+ Int64(bitPattern: UInt64(bitPattern: high &- low) / 2)
      let isBelow = bound.isLower ? admits(middle) : !admits(middle + 1)
      if isBelow { high = middle } else { low = middle + 1 }
    }
    return bound.isLower ? low...range.upperBound : range.lowerBound...low
  }
}
