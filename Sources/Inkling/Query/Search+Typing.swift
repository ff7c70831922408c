import InklingText

/// The order for a search field.
///
/// It is a series of tiers, each a boolean query whose rows FTS5 yields best first. The search
/// stops at the tier that fills the page, so its cost follows the page and not the matches. Where
/// the matches are few, one ``Survey`` stands in for many tiers.
extension Search {
  private struct Page {
    let capacity: Int
    private(set) var placements: [Placement] = []
    private(set) var ranks: Set<Rank> = []

    var room: Int { capacity - placements.count }

    mutating func add(_ new: some Sequence<Rank>, at level: Closeness) {
      for rank in new where room > 0 && ranks.insert(rank).inserted {
        placements.append((rank, level == Tiers.lastLevel ? nil : level))
      }
    }
  }

  func rankForTyping(first count: Int) throws -> Ranking {
    guard !words.isEmpty else {
      return (try first(count, in: .everything).map { ($0, .asTyped) }, nil)
    }
    var page = Page(capacity: count)
    if let shortlist = try shortlist() {
      try add(shortlist.standings(for: words, scope: scope), to: &page)
      return (page.placements, nil)
    }
    // What continues a sparse text is sparse too, so one survey may settle every level.
    let isSparse = knowledge.sparseText.map { query.text.utf8.starts(with: $0.utf8) } ?? false
    if isSparse, try surveyAll(into: &page) { return (page.placements, nil) }
    if try isLikelyToFill() || !survey(upTo: .asTyped, into: &page, mostRows: 32) {
      try fill(&page, from: .asTyped)
    }
    guard page.room > 0 else { return (page.placements, nil) }
    resolver.knowledge.sparseText = query.text

    try correct()
    let kinds = Set(words.flatMap { $0.candidates.map(\.closeness) })
    if kinds == [.asTyped] {
      remember(matches: page.placements.map(\.rank))
    } else if try isSparse || !surveyAll(into: &page) {
      if kinds.contains(.insideWord), try !survey(upTo: .insideWord, into: &page, mostRows: 64) {
        try fill(&page, from: .insideWord)
      }
      let mostEdits = words.reduce(0) { $0 + $1.mostEdits }
      for edits in 1...Tiers.lastLevel.edits where edits <= mostEdits {
        try fill(&page, from: .corrected(edits: edits))
      }
    }
    return (page.placements, nil)
  }

  private func surveyAll(into page: inout Page) throws -> Bool {
    try correct()
    guard try !isLikelyCommon() else { return false }
    let mostRows = page.placements.count + 128
    return try survey(upTo: nil, into: &page, mostRows: mostRows)
  }

  /// Whether the query is a single word that so many titles start with that a survey would be wasted.
  private func isLikelyToFill() throws -> Bool {
    guard words.count == 1, words[0].word.isUnfinished, let key = words[0].word.keys.first else {
      return false
    }
    guard key.letterCount > Term.longestPrefix else { return key.count <= 4 }
    return try resolver.completions(of: key).total[.title] > 64
  }

  /// Whether the query is a single word whose corrections find more records than a survey takes.
  private func isLikelyCommon() throws -> Bool {
    guard words.count == 1, query.filter == .all else { return false }
    var count = 0
    return try words[0].candidates.map(\.reading.patterns).contains { patterns in
      if patterns.count == 1 { count += try resolver.roughCount(of: patterns[0]) }
      return count > 150
    }
  }

  /// Adds the records of one level, tier by tier.
  private func fill(_ page: inout Page, from level: Closeness) throws {
    let tiers = Tiers(search: self, level: level)
    let places: [Tiers.Place] =
      scope.columnCount > 1 ? [.lead, .title, .anywhere] : [.lead, .title]
    func add(_ matches: Match...) throws {
      page.add(try first(page.room, in: .all(of: matches), skipping: page.ranks), at: level)
    }
    for marks in tiers.marks where page.room > 0 {
      // The records with the marks as typed have often all been placed at a closer level.
      if level != .asTyped, marks != .everything,
        try first(1, in: marks, skipping: page.ranks).isEmpty
      {
        continue
      }
      let equal = tiers.equalTitles
      if try exists(equal) { try add(equal, tiers.match(.title), marks) }
      for place in places where page.room > 0 { try add(tiers.match(place), marks) }
    }
  }

  /// Adds all the records up to a closeness, unless they are too many.
  private func survey(upTo limit: Closeness?, into page: inout Page, mostRows: Int) throws -> Bool {
    let survey = try Survey(self, upTo: limit)
    var standings: [Standing] = []
    var rows: [Rank] = []
    try scan(survey.match, reading: .phrases) { visit in
      rows.append(visit.rank)
      if !page.ranks.contains(visit.rank), let standing = survey.standing(of: visit) {
        standings.append(standing)
      }
      return rows.count <= mostRows
    }
    guard rows.count <= mostRows else { return false }
    if limit == nil { remember(matches: rows) }
    try add(standings, to: &page)
    return true
  }

  private func add(_ standings: [Standing], to page: inout Page) throws {
    for level in Set(standings.map(\.level)).sorted() where page.room > 0 {
      let peers = standings.filter { $0.level == level }
      let equal = try equalTitles(among: peers, at: level)
      let tier = { (each: Standing) in
        (
          each.hasMarks ? 0 : 1, each.place != .anywhere && equal.contains(each.rank) ? 0 : 1,
          each.place
        )
      }
      page.add(peers.sorted { tier($0) < tier($1) }.map(\.rank), at: level)
    }
  }

  private func equalTitles(among peers: [Standing], at level: Closeness) throws -> Set<Rank> {
    let ranks = peers.filter { $0.place != .anywhere }.map(\.rank)
    // With one record in the title there is nothing to decide.
    guard ranks.count > 1, let last = ranks.last else { return [] }
    var equal: Set<Rank> = []
    try scan(Tiers(search: self, level: level).equalTitles, filter: FilterPlan()) {
      equal.insert($0.rank)
      return $0.rank < last
    }
    return equal
  }
}
