import InklingText

/// The order for a search field.
///
/// It is a series of tiers, each a boolean query whose rows FTS5 yields best first. The search
/// stops at the tier that fills the page, so its cost follows the page and not the matches.
extension Search {
  private struct Page {
    let capacity: Int
    private(set) var placements: [Placement] = []
    private(set) var ranks: Set<Rank> = []

    var room: Int { capacity - placements.count }

    mutating func add(_ new: some Sequence<Rank>, as closeness: Closeness?) {
      for rank in new where room > 0 && ranks.insert(rank).inserted {
        placements.append((rank, closeness))
      }
    }
  }

  /// After these come all the matches with more edits, as one level.
  private static let looserLevels: [Closeness] =
    [.insideWord] + (1...3).map { .corrected(edits: $0) }

  func rankForTyping(first count: Int) throws -> Ranking {
    guard !words.isEmpty else {
      return (try first(count, in: .everything).map { ($0, .asTyped) }, nil)
    }
    var page = Page(capacity: count)
    try fill(&page, from: .asTyped, expecting: nil)
    guard page.room > 0 else { return (page.placements, nil) }

    try correct()
    let levels = Set(words.flatMap { $0.candidates.map(\.closeness) })
    guard levels != [.asTyped] else { return (page.placements, nil) }
    // One query for all looser matches usually shows that there are none, or just a few to order.
    let loose = try first(page.room + 1, in: textMatch(), skipping: page.ranks)
    let expected = loose.count <= page.room ? Set(loose) : nil
    let mostEdits = words.reduce(0) { $0 + $1.mostEdits }
    for level in Self.looserLevels.filter({ $0.edits <= mostEdits }) + [nil] {
      let waiting = expected?.subtracting(page.ranks)
      if let waiting, waiting.count <= 1 {
        page.add(waiting, as: nil)
        break
      }
      if level == .insideWord, !levels.contains(.insideWord) { continue }
      try fill(&page, from: level, expecting: waiting?.count)
    }
    return (page.placements, nil)
  }

  /// Adds the records of one level of closeness, of which there are at most `expected`.
  private func fill(_ page: inout Page, from level: Closeness?, expecting expected: Int?) throws {
    guard page.room > 0 else { return }
    let tiers = Tiers(search: self, level: level)
    let end = page.placements.count + min(page.room, expected ?? .max)
    var room: Int { end - page.placements.count }
    func best(_ count: Int, in matches: Match...) throws -> [Rank] {
      try first(count, in: .all(of: matches), skipping: page.ranks)
    }
    for marks in tiers.marks where room > 0 {
      let title = try tiers.match(.title)
      let inTitle = try best(min(page.room + 1, expected ?? .max), in: title, marks)
      // The two narrower tiers only order these, so with one or none there is nothing to ask.
      if inTitle.count > 1 {
        let titleEnd = min(end, page.placements.count + inTitle.count)
        let equal = tiers.equalTitles
        if try exists(equal) { page.add(try best(room, in: equal, title, marks), as: level) }
        let left = titleEnd - page.placements.count
        if left > 0 { page.add(try best(left, in: tiers.match(.lead), marks), as: level) }
      }
      page.add(inTitle, as: level)
      guard room > 0, scope.columnCount > 1 else { continue }
      page.add(try best(room, in: tiers.match(.anywhere), marks), as: level)
    }
  }
}
