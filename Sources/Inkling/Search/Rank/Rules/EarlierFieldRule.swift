/// Orders by the first field that has one word of the query.
struct EarlierFieldRule: TieredRule {
  let word: Int
  let matches: Matches

  var name: String { "field of word \(word + 1)" }

  func addTiers(for fit: Fit, to tiers: inout Tiers) throws {
    guard let limit = fit.limit, fit.place == .anywhere, let last = matches.searchedFields.max(),
      matches.searchedFields != FieldSet(only: last)
    else { return }
    for field in matches.searchedFields where field < last {
      try tiers.add(label(of: field)) {
        try matches.records(among: $0, withWord: word, upTo: limit, at: .field(field))
      }
    }
    try tiers.addRest(label(of: last))
  }

  private func label(of field: Int) -> String {
    let layout = matches.finder.layout
    return layout.fields[layout.textFields[field]].name
  }
}
