import Foundation

/// The rules of each order, the weightiest first.
struct Orders {
  let selection: Selection
  let titles: Titles
  let relevance: Relevance
  let sortKeys: SortKeyReader
  let choices: Choices
  /// The records that the query promotes, if any.
  let promoted: RecordFilter?
  /// The time from which ages are reckoned, if it is not the present.
  let now: Date?

  private var matches: Matches { selection.matches }
  private var facets: FacetReader { sortKeys.facets }

  /// The offset of the first record that does not come before a value of a field, after those that
  /// are promoted. Only the surest tier of matches is in one order.
  func offset(of value: FieldValue, inField field: Int, isAscending: Bool) throws -> Int {
    let listed = try selection.listed().records
    let tiers = try SurenessRule.limits.map { try matches.records(among: listed, upTo: $0) }
    let records = tiers.first { !$0.isEmpty } ?? listed
    let first = try promoted?.select(from: records) ?? RecordSet()
    let rule = FieldRule(field: field, isAscending: isAscending, reader: sortKeys)
    return try first.count + rule.count(before: value, among: records.subtracting(first))
  }

  func ranking(for order: SearchOrder, text: String) throws -> Ranking {
    var (rules, promotion) = ([any RankingRule](), promoted.map { PromotionRule(filter: $0) })
    rules.reserveCapacity(16 + matches.wordCount)
    if order.isByField, matches.wordCount > 0 { rules.append(SurenessRule(matches: matches)) }
    for key in order.keys {
      switch key {
      case .field(let name, let isAscending):
        if let promotion { rules.append(promotion) }
        let field = try facets.layout.position(ofField: name)
        rules.append(FieldRule(field: field, isAscending: isAscending, reader: sortKeys))
      case .distance(let name, let origin):
        if let promotion { rules.append(promotion) }
        let field = try facets.layout.position(ofLocation: name)
        rules.append(DistanceRule(field: field, origin: try Origin(origin), facets: facets))
      case .recent(let name, let halfLife):
        if let promotion { rules.append(promotion) }
        rules.append(
          try RecencyRule(
            field: facets.layout.position(ofFacet: name), halfLife: halfLife,
            now: WallClock(now: now, timeZone: .gmt).now, matches: matches, titles: titles,
            facets: facets))
      case _ where matches.wordCount == 0:
        rules.append(selection.filter)
        if let promotion { rules.append(promotion) }
      case .typing: try addTyping(of: text, promotion: promotion, to: &rules)
      case .relevance: try addRelevance(of: text, promotion: promotion, to: &rules)
      }
      promotion = nil
    }
    // The boost comes after every key, and so does the rule that lifts it.
    let ranks = try facets.columns[.staticRank]
    if order.keys.contains(.typing), matches.wordCount > 0 {
      rules.append(LiftedBoostRule(matches: matches, titles: titles, ranks: ranks))
    }
    addTies(by: ranks, to: &rules)
    return Ranking(rules: rules)
  }

  /// The order among equally good matches.
  func ties() throws -> Ranking {
    var rules: [any RankingRule] = []
    addTies(by: try facets.columns[.staticRank], to: &rules)
    return Ranking(rules: rules)
  }

  private func addTyping(
    of text: String, promotion: PromotionRule?, to rules: inout [any RankingRule]
  ) throws {
    let familiar = try choices.familiar
    if let rule = try choiceRule(for: text, familiar) { rules.append(rule) }
    let (hasAddress, hasMarks) = (matches.plan.hasAddress, matches.plan.hasMarks)
    rules.append(
      ClosenessRule(
        selection: selection, titles: titles, relevance: relevance,
        isPlaceNext: promotion == nil && !hasAddress && !hasMarks))
    // These divide each class of closeness.
    if let promotion { rules.append(promotion) }
    if hasAddress { rules.append(AddressRule(matches: matches)) }
    if hasMarks { rules.append(MarksRule(matches: matches)) }
    rules.append(PlaceRule(matches: matches, titles: titles))
    if matches.wordCount > 1 { rules.append(ProximityRule(matches: matches, titles: titles)) }
    rules.append(StartRule(matches: matches, titles: titles))
    rules.append(FormRule(matches: matches, titles: titles))
    for word in 0..<matches.wordCount {
      rules.append(EarlierFieldRule(word: word, matches: matches))
    }
    // The filter comes late, so that it tests only the few records that reach the page.
    if !selection.filter.passesAll { rules.append(selection.filter) }
    if !familiar.order.isEmpty { rules.append(FamiliarityRule(familiar: familiar)) }
  }

  private func addRelevance(
    of text: String, promotion: PromotionRule?, to rules: inout [any RankingRule]
  ) throws {
    let familiar = try choices.familiar
    if let rule = try choiceRule(for: text, familiar) { rules.append(rule) }
    // Here a single common word makes a match, which is too little to be promoted.
    if let promotion { rules.append(PromotionRule(filter: promotion.filter, required: matches)) }
    rules.append(RelevanceRule(relevance: relevance, filter: selection.filter))
    if !familiar.order.isEmpty { rules.append(FamiliarityRule(familiar: familiar)) }
  }

  private func choiceRule(for text: String, _ familiar: Choices.Familiar) throws -> ChoiceRule? {
    let chosen = try familiar.order.isEmpty ? [] : choices.records(for: text)
    return chosen.isEmpty ? nil : ChoiceRule(chosen: chosen, selection: selection)
  }

  /// The rules that every order ends in. No two records tie under them.
  private func addTies(by ranks: Column<IntegerChunk>, to rules: inout [any RankingRule]) {
    let layout = facets.layout
    rules.append(StaticRankRule(ranks: ranks))
    if let field = layout.boostField {
      rules.append(CloseBoostRule(field: field, ranks: ranks, reader: sortKeys))
    }
    rules.append(AgeRule(columns: facets.columns))
  }
}
