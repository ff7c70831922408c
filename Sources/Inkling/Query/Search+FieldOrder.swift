extension Search {
  private typealias Keyed = (rank: Rank, key: FieldValue?)

  /// Orders by a field. That reads every match, except for the boost field from the top.
  func rank(byField name: String, isAscending: Bool, first count: Int) throws -> Ranking {
    let layout = snapshot.layout
    let position = try layout.position(ofField: name)
    let slot = layout.facetFields.firstIndex(of: position)
    let followsRank = position == layout.boostField && !isAscending
    var best = Smallest<Keyed>(count) { [self] left, right in
      guard let first = left.key, let second = right.key else {
        return left.key != nil && right.key == nil
      }
      return (isAscending ? first : second).sorts(before: isAscending ? second : first) {
        collation($0, $1)
      }
    }
    var (seen, isComplete) = (0, true)
    var previous = Rank.all.lowerBound
    try scan(textMatch(), reading: slot == nil ? .none : .facets) { visit in
      // A rank holds a rounded boost, so a run of equal ones must be read to its end.
      let continuesRun = previous.hasRoundedBoost && previous.boostCode == visit.rank.boostCode
      if followsRank, seen >= count, !continuesRun {
        isComplete = false
        return false
      }
      let scalars =
        try slot.map { visit.facets.slots[$0] }
        ?? layout.values(from: snapshot.connection.record(ranked: visit.rank).fields)[position]
        .scalars
      best.insert((visit.rank, scalars.first))
      (seen, previous) = (seen + 1, visit.rank)
      return true
    }
    return (best.sorted.map { ($0.rank, nil) }, isComplete ? seen : nil)
  }
}
