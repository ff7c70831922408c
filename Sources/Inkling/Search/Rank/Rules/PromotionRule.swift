/// Puts first the records that pass a query's promoted filter.
struct PromotionRule: TieredRule {
  let filter: RecordFilter
  /// The words that a record must also have as typed, if any.
  var required: Matches?

  var name: String { "promotion" }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    try tiers.add("promoted") {
      try filter.select(from: required?.records(among: $0, upTo: .asTyped) ?? $0)
    }
    try tiers.addRest("not promoted")
  }
}
