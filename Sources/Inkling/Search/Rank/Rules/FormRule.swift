import InklingText

/// Puts first the titles that have the words as they were typed.
///
/// While the last word is unfinished, a title that is another form of the whole query is among
/// them, so that `vexing` can put Vex before Vexingly.
struct FormRule: TieredRule {
  let matches: Matches
  let titles: Titles

  var name: String { "form" }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    guard fit.place == .title, fit.limit == .shortened else { return }
    try tiers.add("as typed, or the whole title") { records in
      let typed = try matches.records(among: records, upTo: .asTyped, at: .title)
      guard typed.count < records.count, matches.isUnfinished else { return typed }
      return try typed.union(
        titles.records(among: records.subtracting(typed), .equal, upTo: .inflected))
    }
    try tiers.addRest("other forms")
  }
}
