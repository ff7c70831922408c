/// The records of an array that one query matches, and what is needed to show them.
struct ArrayMatches<Record> {
  private(set) var records: [Record] = []
  private(set) var listing: RowListing = RowListing()
  private var query: SearchQuery = SearchQuery()

  init() {}

  init(allOf records: [Record]) { (self.records, listing.total) = (records, records.count) }

  init(_ listing: RowListing, of array: [Record], for query: SearchQuery) {
    (records, self.listing, self.query) = (listing.rows.map { array[$0] }, listing, query)
  }

  var phase: SearchPhase { records.isEmpty ? .noMatches : .results }

  func sections(labelledBy label: SearchConfiguration.Labeler) -> [MatchSection<Record>] {
    query.grouping?.runs(of: listing.groups, labelledBy: label).map {
      MatchSection(
        value: $0.group.value, label: $0.label, count: $0.group.count,
        matches: Array(records[$0.offsets]))
    } ?? []
  }

  /// Highlights the field at `position` in a record's `values`.
  ///
  /// It follows the order in which matches are ranked. It marks the query's words if the record has
  /// them all without a guess, or else the literal text, or else the guessed words.
  func highlight(_ values: [FieldValue], at position: Int, of fields: [FieldInfo]) -> Highlight {
    let (value, field) = (values[position], fields[position])
    guard !query.isBlank, query.searches(field) else { return Highlight(unmarked: value) }
    if let interpretation = listing.interpretation, !interpretation.plan.words.isEmpty,
      interpretation.missingWords(in: values, upTo: .shortened).isEmpty
    {
      return interpretation.highlight(value, inField: position, upTo: .shortened)
    }
    let literal = TextFinder(query.text).highlight(in: Highlight(unmarked: value).text)
    guard literal.ranges.isEmpty else { return literal }
    return listing.interpretation?.highlight(value, inField: position, upTo: .unlikely) ?? literal
  }
}

extension Highlight {
  init(unmarked value: FieldValue) {
    self.init(text: value.texts.joined(separator: ", "), ranges: [])
  }
}
