/// A filter divided by the cheapest way to apply each part.
struct FilterPlan {
  /// FTS5's parser has a small stack, so deeper conditions are tested row by row.
  private static let deepestMatch: Int = 8

  /// What FTS5 can apply by intersecting terms.
  private(set) var match: Match = .everything
  /// The same for the conditions that many records pass, whose long lists are best consulted last.
  private(set) var broadMatch: Match = .everything
  /// What a range on the boost field says about rowids, or `nil` if none can pass.
  private(set) var ranks: ClosedRange<Rank>? = Rank.all
  /// What must be tested against each matching record's facets.
  private(set) var rest: Condition?

  /// The plan that every record passes.
  init() {}

  init(_ filter: SearchFilter, layout: Layout, sample: FacetSample? = nil) throws {
    let boostSlot = layout.boostField.flatMap(layout.facetFields.firstIndex(of:))
    var untested: [Condition] = []
    var (matches, broad): ([Match], [Match]) = ([], [])
    for part in filter.conjuncts {
      let condition = try Condition(part, layout: layout)
      if let exact = Self.match(for: condition, boostSlot: boostSlot, depth: 0) {
        if sample?.isBroad(condition) == true { broad.append(exact) } else { matches.append(exact) }
        continue
      }
      untested.append(condition)
      if case .isBetween(boostSlot, let lower, let upper) = condition { narrow(lower, upper) }
    }
    (match, broadMatch) = (.all(of: matches), .all(of: broad))
    rest = untested.isEmpty ? nil : .all(untested)
  }

  private mutating func narrow(_ lower: Condition.Bound?, _ upper: Condition.Bound?) {
    guard let current = ranks else { return }
    let first = upper?.value.boost.map { Rank.range(ofBoost: $0).lowerBound } ?? current.lowerBound
    let last = lower?.value.boost.map { Rank.range(ofBoost: $0).upperBound } ?? current.upperBound
    let (start, end) = (max(first, current.lowerBound), min(last, current.upperBound))
    ranks = start <= end ? start...end : nil
  }

  private static func match(for condition: Condition, boostSlot: Int?, depth: Int) -> Match? {
    func matches(for conditions: [Condition]) -> [Match]? {
      let matches = conditions.compactMap { match(for: $0, boostSlot: boostSlot, depth: depth + 1) }
      return matches.count == conditions.count ? matches : nil
    }
    guard depth < deepestMatch else { return nil }
    switch condition {
    case .all(let conditions): return matches(for: conditions).map(Match.all(of:))
    case .any(let conditions): return matches(for: conditions).map(Match.any(of:))
    case .not(let condition): return matches(for: [condition]).map { .everything.without($0[0]) }
    case .isAny(let slot, let values) where slot != boostSlot:
      let terms = values.compactMap { Term.facet($0, slot: slot) }
      return terms.count == values.count ? .any(of: terms.map(Match.term)) : nil
    case .isAny, .isBetween, .hasValue: return nil
    }
  }
}
