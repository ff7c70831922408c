extension NaiveIndex {
  struct Hit {
    let item: Item
    let cost: Cost
    /// The steps of the ranking that come before the boost. Lower is better.
    let tier: [Int]
  }

  /// More edits than these rank alike.
  private static let mostRankedEdits: Int = 3

  /// The records that pass the filter and the exclusions, oldest first.
  func admitted(by request: Request) -> [Entry] {
    let unwanted = request.exclusions.flatMap { exactWays($0, isOpen: false) }
    return entries.filter { entry in
      request.conditions.allSatisfy { $0.holds(entry.item) }
        && !unwanted.contains { $0.isIn(entry, fields: request.fields) }
    }
  }

  /// Every match, in the order for typing.
  func hits(for request: Request) -> [Hit] {
    let wants = wants(of: request).map { want in
      var want = want
      want.ways.removeAll { $0.steps.contains(where: \.isEmpty) }
      return want
    }
    let hits = admitted(by: request).compactMap { hit($0, wants: wants, request: request) }
    return sorted(hits, item: \.item) { $0.tier.lexicographicallyPrecedes($1.tier) }
  }

  /// Sorts by `precedes`, then by standing, and then leaves the older first.
  func sorted<Element>(
    _ elements: [Element], item: (Element) -> Item, by precedes: (Element, Element) -> Bool
  ) -> [Element] {
    elements.map { ($0, standing(of: item($0))) }.sorted { $0.1.lexicographicallyPrecedes($1.1) }
      .map(\.0).sorted(by: precedes)
  }

  private func hit(_ entry: Entry, wants: [Want], request: Request) -> Hit? {
    guard let cost = cost(of: wants, where: { way, _ in way.isIn(entry, fields: request.fields) })
    else { return nil }
    guard !wants.isEmpty else { return Hit(item: entry.item, cost: cost, tier: []) }
    let level = cost.edits > Self.mostRankedEdits ? .edits(.max) : cost
    let title = entry.texts[0][0]
    func isInTitle(leading: Bool) -> Bool {
      let found = self.cost(of: wants) { way, word in
        let mustLead = leading && word == 0
        return way.fields.contains(0) && (way.startsWord || !mustLead)
          && way.isIn(title, onlyAtStart: mustLead)
      }
      return request.fields.contains(0) && found.map { $0 <= level } == true
    }
    let place =
      !isInTitle(leading: false)
      ? 3
      : spells(title.joined[...], wants[...], within: level.edits)
        ? 0 : isInTitle(leading: true) ? 1 : 2
    let kind = level == .none ? -1 : level.edits
    return Hit(
      item: entry.item, cost: cost, tier: [kind, hasMarks(entry, of: request) ? 0 : 1, place])
  }

  /// The cost of the cheapest ways that `isFound` accepts, or `nil` if some word has none.
  private func cost(of wants: [Want], where isFound: (Way, _ word: Int) -> Bool) -> Cost? {
    var costs: [Cost] = []
    for (word, want) in wants.enumerated() {
      guard let cost = want.ways.filter({ isFound($0, word) }).map(\.cost).min() else { return nil }
      costs.append(cost)
    }
    guard case .edits = costs.max() else { return costs.max() ?? Cost.none }
    return .edits(max(1, costs.map(\.edits).reduce(0, +)))
  }

  private func spells(_ title: Substring, _ wants: ArraySlice<Want>, within edits: Int) -> Bool {
    guard let first = wants.first else { return title.isEmpty }
    return first.spellings.contains {
      $1 <= edits && title.hasPrefix($0)
        && spells(title.dropFirst($0.count), wants.dropFirst(), within: edits - $1)
    }
  }

  private func hasMarks(_ entry: Entry, of request: Request) -> Bool {
    let typed = request.clauses.flatMap { PlainText.parts(of: $0.text) }
    let written = entry.texts.joined().flatMap(\.marked)
    return typed.enumerated().allSatisfy { index, part in
      let isOpen = request.isUnfinished && index == typed.count - 1
      return PlainText.fold(part) == part
        || written.contains { isOpen ? $0.hasPrefix(part) : $0 == part }
    }
  }
}
