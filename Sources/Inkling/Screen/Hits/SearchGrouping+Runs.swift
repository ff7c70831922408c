extension SearchGrouping {
  /// The consecutive results in a list that belong to one group.
  struct Run {
    let group: FacetCount
    let label: String
    let offsets: Range<Int>
  }

  /// Divides a list into its sections, given the group of each result.
  func runs(of groups: [FacetCount], labelledBy label: SearchConfiguration.Labeler) -> [Run] {
    var (runs, rest) = ([Run](), groups[...])
    while let group = rest.first {
      let offsets = rest.prefix { $0 == group }.indices
      runs.append(
        Run(
          group: group, label: group.value == .null ? "" : label(field, group.value),
          offsets: offsets))
      rest = rest[offsets.upperBound...]
    }
    return runs
  }
}
