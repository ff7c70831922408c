import InklingText

/// Puts first the records that have the whole of each address in the query, and then those whose
/// address begins with it. `lee@example.org` is also found within ann.lee@example.org.
struct AddressRule: TieredRule {
  let matches: Matches

  var name: String { "address" }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    guard fit.isComplete else { return }
    try tiers.add("the whole of one") { try records(among: $0, withAddressesAsPrefixes: false) }
    try tiers.add("starts one") { try records(among: $0, withAddressesAsPrefixes: true) }
    try tiers.addRest("within one")
  }

  private func records(among records: RecordSet, withAddressesAsPrefixes isPrefix: Bool) throws
    -> RecordSet
  {
    try matches.plan.words.compactMap(\.typed.address).reduce(records) {
      try $0.intersection(matches.finder.records(with: Term(.word, $1, isPrefix: isPrefix)))
    }
  }
}
