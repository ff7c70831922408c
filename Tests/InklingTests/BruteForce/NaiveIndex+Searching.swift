import InklingText

extension NaiveIndex {
  struct Hit {
    let item: Item
    let closeness: Closeness
    let needsTypo: Bool
    /// The steps of the ranking that come before the boost. Lower is better.
    var tier: [Int] = []
    var isInTitle: Bool = false
    /// How many times its boost is doubled, if it is weighed against the fit at all.
    var lift: Int?
    var staysBehindEqualTitles: Bool = false
    /// What its boost is compared by. Lower is better.
    var key: Int64 = 0

    /// Its tier in an order by a field.
    var sureness: Int { Int(max(closeness, .omitted).rawValue) }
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
  func hits(for request: Request) async throws -> [Hit] {
    let wants = try await wants(of: request)
    let match = { NaiveMatch(entry: $0, wants: wants, request: request) }
    let afterEqualTitles = entries.filter { match($0).isTitled(wants.indices, upTo: .asTyped) }.map
    {
      engine.key(of: $0.item, boostedBy: boost, lift: NaiveMatch.liftOfEqualTitle, isInTitle: true)
        + 1
    }
    var hits = admitted(by: request).compactMap { match($0).hit }
    for (index, hit) in hits.enumerated() where !wants.isEmpty {
      let key = engine.key(of: hit.item, boostedBy: boost, lift: hit.lift, isInTitle: hit.isInTitle)
      hits[index].key = hit.staysBehindEqualTitles ? afterEqualTitles.reduce(key, max) : key
    }
    return sorted(hits, item: \.item) {
      $0.tier == $1.tier ? $0.key < $1.key : $0.tier.lexicographicallyPrecedes($1.tier)
    }
  }

  /// Sorts by `precedes`, then by static rank, and then leaves the older first.
  func sorted<Element>(
    _ elements: [Element], item: (Element) -> Item, by precedes: (Element, Element) -> Bool
  ) -> [Element] {
    elements.map { ($0, staticRank(of: item($0))) }.sorted { $0.1.lexicographicallyPrecedes($1.1) }
      .map(\.0).sorted(by: precedes)
  }
}
