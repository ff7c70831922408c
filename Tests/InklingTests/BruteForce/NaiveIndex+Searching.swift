extension NaiveIndex {
  struct Hit {
    let item: Item
    let cost: Cost
    /// The steps of the ranking that come before the boost. Lower is better.
    let tier: [Int]
    /// How many times its boost is doubled.
    let lift: Int
  }

  /// The records that pass the filter and the exclusions, oldest first.
  func admitted(by request: Request) -> [Entry] {
    let unwanted = request.exclusions.flatMap { exactWays($0, isOpen: false) }
    return entries.filter { entry in
      request.conditions.allSatisfy { $0.holds(entry.item) }
        && !unwanted.contains { $0.isIn(entry, fields: request.fields) }
    }
  }

  /// Every record that has every word, in the order for typing.
  func hits(for request: Request) -> [Hit] {
    let wants = wants(of: request).map { want in
      var want = want
      want.ways.removeAll { $0.steps.contains(where: \.isEmpty) }
      return want
    }
    let hits = admitted(by: request).compactMap {
      NaiveMatch(entry: $0, wants: wants, request: request).hit
    }
    let key = { (hit: Hit) in hit.tier.map(Double.init) + staticRank(of: hit.item, lift: hit.lift) }
    return sorted(hits.map { ($0, key($0)) }, item: \.0.item) {
      $0.1.lexicographicallyPrecedes($1.1)
    }.map(\.0)
  }

  /// Sorts by `precedes`, then by static rank, and then leaves the older first.
  func sorted<Element>(
    _ elements: [Element], item: (Element) -> Item, by precedes: (Element, Element) -> Bool
  ) -> [Element] {
    elements.map { ($0, staticRank(of: item($0))) }.sorted { $0.1.lexicographicallyPrecedes($1.1) }
      .map(\.0).sorted(by: precedes)
  }
}
