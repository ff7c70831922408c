/// A filter with its fields looked up, ready to be tested against a ``FacetRow``.
indirect enum Condition {
  /// One end of a range, and what it stands for if it is text that spells something else.
  struct Bound {
    let value: FieldValue
    let spelled: FieldValue?
    let isIncluded: Bool

    init(_ bound: SearchFilter.Bound) {
      value = bound.value.scalars.first ?? .null
      spelled = bound.value.spelledValue
      isIncluded = bound.isIncluded
    }

    func admits(_ scalar: FieldValue, isLower: Bool, collation: Collation) -> Bool {
      func admits(by limit: FieldValue) -> Bool? {
        let (low, high) = isLower ? (limit, scalar) : (scalar, limit)
        return isIncluded
          ? high.precedes(low, collation: collation).map(!)
          : low.precedes(high, collation: collation)
      }
      return admits(by: value) ?? spelled.flatMap(admits(by:)) ?? false
    }
  }

  typealias Collation = (String, String) -> Bool

  case all([Condition])
  case any([Condition])
  case not(Condition)
  case isAny(slot: Int, of: Set<FieldValue>)
  case isBetween(slot: Int, Bound?, Bound?)
  case hasValue(slot: Int)

  init(_ filter: SearchFilter, layout: Layout) throws {
    let resolve = { try Condition($0, layout: layout) }
    switch filter.node {
    case .all(let filters): self = .all(try filters.map(resolve))
    case .any(let filters): self = .any(try filters.map(resolve))
    case .not(let filter): self = .not(try resolve(filter))
    case .tooDeep: throw SearchError.filterTooDeep
    case .field(let name, let test):
      let slot = try layout.slot(ofFacet: name)
      // A boost is kept as what it ranks by, so `true` is there as 1.
      let isBoost = layout.facetFields[slot] == layout.boostField
      switch isBoost ? test.mapValues({ $0.boost ?? $0 }) : test {
      case .hasValue: self = .hasValue(slot: slot)
      case .isBetween(let lower, let upper):
        self = .isBetween(slot: slot, lower.map(Bound.init), upper.map(Bound.init))
      case .isAny(let values):
        let scalars = values.flatMap(\.scalars)
        let known = Condition.isAny(
          slot: slot, of: Set(scalars + scalars.compactMap(\.spelledValue)))
        self = values.contains(.null) ? .any([known, .not(.hasValue(slot: slot))]) : known
      }
    }
  }

  func holds(for row: FacetRow, collation: Collation) -> Bool {
    switch self {
    case .all(let conditions): conditions.allSatisfy { $0.holds(for: row, collation: collation) }
    case .any(let conditions): conditions.contains { $0.holds(for: row, collation: collation) }
    case .not(let condition): !condition.holds(for: row, collation: collation)
    case .isAny(let slot, let values): row.slots[slot].contains(where: values.contains)
    case .hasValue(let slot): !row.slots[slot].isEmpty
    case .isBetween(let slot, let lower, let upper):
      row.slots[slot].contains {
        lower?.admits($0, isLower: true, collation: collation) != false
          && upper?.admits($0, isLower: false, collation: collation) != false
      }
    }
  }
}
