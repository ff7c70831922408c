import InklingText

/// What the text of a query asks for: some words, and a filter if it names facets.
struct QueryText {
  /// The text with spaces for its operators.
  let plain: String
  private(set) var parsed: ParsedQuery
  private(set) var filter: SearchFilter = .all
  /// The UTF-8 offset from which the text has no operators.
  private(set) var plainStart: Int = 0

  init(of query: SearchQuery, layout: Layout) throws {
    guard query.text.utf8.count <= SearchLimits.queryBytes else { throw SearchError.queryTooLong }
    let operators =
      query.operators.isEnabled && OperatorText.mayHaveOperators(query.text)
      ? Operators(in: query, layout: layout) : nil
    plain = operators?.plainText ?? query.text
    parsed = layout.withAnalyzer { [plain] in
      ParsedQuery(
        plain, analyzer: &$0,
        allowsRespellings: query.effectiveLeniency.contains(.spellings))
    }
    guard parsed.partCount + (operators?.conditionCount ?? 0) <= SearchLimits.queryWords else {
      throw SearchError.tooManyWords
    }
    if layout.fields.contains(where: { $0.matchesInitials }) { parsed.addInitials() }
    if query.order.isByRelevance { parsed.addCharacterPairs() }
    guard let operators else { return }
    operators.apply(to: &parsed)
    (filter, plainStart) = (operators.filter, operators.end)
  }
}
