import InklingText

/// Puts first the records that have the accents and leading signs that were typed.
struct MarksRule: TieredRule {
  let matches: Matches

  var name: String { "accents and signs" }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    guard fit.isComplete else { return }
    try tiers.add("as typed") { records in
      try matches.plan.words.flatMap(\.typed.marks).reduce(records) {
        try $0.intersection(matches.finder.records(with: Term(.marked, $1)))
      }
    }
    try tiers.addRest("not as typed")
  }
}
