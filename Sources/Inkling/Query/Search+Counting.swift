import InklingText

extension Search {
  /// The exact number of matches, and how many have each value of some facets.
  struct Counts: Sendable {
    var total: Int = 0
    var facets: [String: [FacetCount]] = [:]
  }

  /// Counts in one pass. A facet's counts ignore the parts of the filter that test it alone, so
  /// that they say what choosing another value would give. `fixed` is a further filter that always holds.
  func counts(within fixed: SearchFilter = .all) throws -> Counts {
    let layout = snapshot.layout
    let names = (query.countedFacets ?? []).uniqued()
    let slots = try names.map(layout.slot(ofFacet:))
    let parts = query.filter.conjuncts
    let own = try names.map { name in
      try Condition(.all(of: parts.filter { $0.fieldNames == [name] }), layout: layout)
    }
    let shared = parts.filter { part in !names.contains { part.fieldNames == [$0] } }
    let plan = try FilterPlan(.all(of: shared) && fixed, layout: layout)

    var counts = Counts()
    var tallies = [[FieldValue: Int]](repeating: [:], count: names.count)
    try scan(textMatch(), filter: plan, reading: names.isEmpty ? .none : .facets) { visit in
      var failed: Int?
      for facet in own.indices
      where !own[facet].holds(for: visit.facets, collation: { collation($0, $1) }) {
        guard failed == nil else { return true }
        failed = facet
      }
      if failed == nil { counts.total += 1 }
      for facet in slots.indices where facet == failed ?? facet {
        for value in visit.facets.slots[slots[facet]] { tallies[facet][value, default: 0] += 1 }
      }
      return true
    }
    for (name, tally) in zip(names, tallies) {
      counts.facets[name] = try tally.map(FacetCount.init).sorted {
        try Task.checkCancellation()
        return $0.count == $1.count
          ? $0.value.sorts(before: $1.value, collation: collation) : $0.count > $1.count
      }
    }
    return counts
  }
}
