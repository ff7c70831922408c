/// Lists matches group by group, in the order of each group's best match.
///
/// It works in rounds. The best of the matches that are left name the next groups, and one pass
/// over the facet's column takes those groups' members out. So it never holds every group, and it
/// ranks the members only of a group that is on the page.
struct Groups {
  private struct Group {
    let value: FacetValue
    /// Those of its members that have been ranked so far, which are its best.
    var best: [Ranking.Placement] = []
    var members: RecordSet = RecordSet()
  }

  private let grouping: SearchGrouping
  private let ranking: Ranking
  private let facets: FacetReader
  private let field: Int
  private let column: Column<FacetChunk>

  init(_ grouping: SearchGrouping, ranking: Ranking, in facets: FacetReader) throws {
    guard grouping.hitsPerGroup > 0, grouping.topHitLimit >= 0 else {
      throw SearchError.invalidGrouping
    }
    (self.grouping, self.ranking, self.facets) = (grouping, ranking, facets)
    field = try facets.layout.position(ofFacet: grouping.field)
    column = try facets.column(ofField: field)
  }

  /// The hits that have some places. Every record of the bucket must be a match.
  func listing(_ places: Range<Int>, of matches: Bucket) throws -> Ranking.Listing {
    let leastDepth = max(2 * places.upperBound, min(grouping.topHitLimit, matches.records.count))
    var (listing, left, place, depth) = (Ranking.Listing(), matches.records, 0, leastDepth)
    while place < places.upperBound {
      let best = try ranking.first(depth, of: matches.narrowed(to: left))
      guard !best.isEmpty else { break }
      let groups = try takeGroups(of: best, from: &left)
      if place == 0 { listing.top = try top(of: best, in: groups) }
      for group in groups where place < places.upperBound {
        let listed = 0..<min(group.members.count, grouping.hitsPerGroup)
        let wanted = (places.lowerBound - place..<places.upperBound - place).clamped(to: listed)
        place += listed.count
        if !wanted.isEmpty { listing.placements += try hits(wanted, of: group, in: matches) }
      }
      // Looking deeper finds more groups in a round, until it costs more than the round's pass.
      depth = max(leastDepth, min(4 * depth, left.count / Tuning.costOfPlacing))
    }
    listing.skipped = min(place, places.lowerBound)
    return listing
  }

  /// Takes the groups of some ranked records out of a set, and returns them in order.
  private func takeGroups(of best: [Ranking.Placement], from records: inout RecordSet) throws
    -> [Group]
  {
    var values: [RecordNumber: FacetValue] = [:]
    try column.forEachFirstValue(of: RecordSet(unsorted: best.map(\.record))) { values[$0] = $1 }
    // Group 0 takes all the records of the groups that are not wanted yet.
    var (groups, numbers) = ([Group(value: .absent)], FacetTally())
    for placement in best {
      let value = values[placement.record] ?? .absent
      if numbers[value] == 0 {
        numbers.add(Int32(groups.count), to: value)
        groups.append(Group(value: value))
      }
      groups[Int(numbers[value])].best.append(placement)
    }
    let members = try column.split(records, into: groups.count) { Int(numbers[$0]) }
    for index in groups.indices { groups[index].members = members[index] }
    records = groups.removeFirst().members
    return groups
  }

  private func hits(_ places: Range<Int>, of group: Group, in matches: Bucket) throws
    -> [Ranking.Placement]
  {
    var hits =
      try places.upperBound <= group.best.count
      ? Array(group.best[places])
      : ranking.listing(places, of: matches.narrowed(to: group.members))
        .placements
    let tally = try tally(of: group)
    for index in hits.indices { hits[index].group = tally }
    return hits
  }

  private func top(of best: [Ranking.Placement], in groups: [Group]) throws -> [Ranking.Placement] {
    var top = Array(best.prefix(grouping.topHitLimit))
    let places = Dictionary(zip(top.map(\.record), top.indices)) { first, _ in first }
    for group in groups.prefix(top.count) {
      for place in group.best.compactMap({ places[$0.record] }) {
        top[place].group = try tally(of: group)
      }
    }
    return top
  }

  private func tally(of group: Group) throws -> FacetCount {
    FacetCount(
      value: group.value == .absent
        ? .null : try facets.labels.scalar(for: group.value, field: field),
      count: group.members.count)
  }
}
