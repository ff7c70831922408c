import InklingText

extension Advisor {
  /// Tokens made from the text, and the text that is left.
  struct Conversion: Sendable {
    let text: String
    let tokens: [SearchToken]
  }

  /// The tokens whose label matches what is being typed, that have hits and are not yet chosen.
  func suggestedTokens() throws -> [SearchToken] {
    let mention = state.typed.openMention
    guard mention != nil || configuration.tokenTrigger == nil else { return [] }
    // Without a mention the token would take the place of the whole text.
    let (typed, remaining) =
      mention.map { ($0.value, state.typed.searchText) } ?? (state.typed.searchText, "")
    let full = state.query(for: remaining)
    let alternatives = state.tokenFilters.either
    let fixed = SearchFilter.all(of: [state.baseFilter, state.scope.filter, state.tokenFilters.all])

    var query = full
    query.filter = alternatives
    var offered = try facetTokens(in: mention?.field, for: query, within: fixed)
    if mention?.field == nil {
      let custom = try filter(configuration.customTokens, matching: typed, label: \.label)
      offered =
        try custom.compactMap { token in
          let others = alternatives.conjuncts.filter { $0.fieldNames != token.filter.fieldNames }
          var (token, query) = (token, full)
          query.filter = .all(of: others) && fixed && token.filter
          token.count = try cache.counts(for: query, in: snapshot).total
          return token.count == 0 ? nil : token
        } + offered
    }
    offered.removeAll { state.tokens.contains(where: $0.isAbout) }
    return try filter(offered, matching: typed, label: \.label)
      .prefix(max(0, configuration.suggestionLimit)).map { $0.excluded(if: mention?.isExcluded) }
  }

  /// The tokens that the text should turn into now, if any.
  func conversion() throws -> Conversion? {
    var converted: [FieldText.Mention] = []
    var tokens: [SearchToken] = []
    for mention in state.typed.mentions where !mention.value.isEmpty {
      let value = withoutDelimiter(mention.value)
      let isFinished = mention.isFinished || state.isSubmitted || value != nil
      guard isFinished || configuration.makesTokensOnExactMatch else { continue }
      var token = try token(labelled: value ?? mention.value, in: mention.field)
      // A value that no record has is still what was asked for.
      if token == nil, isFinished, let field = mention.field {
        token = self.token(field: field, value: .text(value ?? mention.value))
      }
      guard let token else { continue }
      converted.append(mention)
      tokens.append(token.excluded(if: mention.isExcluded))
    }
    guard tokens.isEmpty else {
      return Conversion(text: state.typed.removing(converted), tokens: tokens)
    }

    let text = withoutDelimiter(state.typed.text)
    let isWanted =
      text != nil || configuration.makesTokensOnExactMatch
      || (state.isSubmitted && configuration.makesTokensOnSubmit)
    guard isWanted, state.typed.mentions.isEmpty, !state.typed.isBlank else { return nil }
    return try token(labelled: text ?? state.typed.text, in: nil).map {
      Conversion(text: "", tokens: [$0])
    }
  }

  private func withoutDelimiter(_ text: String) -> String? {
    guard
      let last = text.lastIndex(where: { !$0.isWhitespace || $0 == configuration.tokenDelimiter }),
      text[last] == configuration.tokenDelimiter
    else { return nil }
    return String(text[..<last])
  }

  /// The token whose label or value is `text`: exactly, or else but for case, accents and spaces.
  private func token(labelled text: String, in field: String?) throws -> SearchToken? {
    let known =
      try (field == nil ? configuration.customTokens : [])
      + facetTokens(in: field, for: SearchQuery(), within: state.baseFilter)
    let spellings = { (token: SearchToken) in [token.label, token.value.description] }
    var token = known.first { spellings($0).contains(text) }
    try snapshot.layout.withAnalyzer { analyzer in
      let keys = analyzer.analyze(text).wholeKeys
      token =
        try token
        ?? known.first { token in
          try Task.checkCancellation()
          return spellings(token).contains {
            analyzer.analyze($0).wholeKeys.contains(where: keys.contains)
          }
        }
    }
    token?.count = nil
    return token
  }

  /// A token for each value that has hits, in one facet or else in all of the token facets.
  private func facetTokens(
    in field: String?, for query: SearchQuery, within fixed: SearchFilter
  ) throws -> [SearchToken] {
    let facets = field.map { [$0] } ?? configuration.tokenFacets
    guard !facets.isEmpty else { return [] }
    var query = query
    query.countedFacets = facets
    let counts = try cache.counts(for: query, within: fixed, in: snapshot).facets
    let values = facets.flatMap { facet in counts[facet, default: []].map { (facet, $0) } }
    return values.sorted { $0.1.count > $1.1.count }.map { facet, each in
      var token = token(field: facet, value: each.value)
      token.count = each.count
      return token
    }
  }

  private func token(field: String, value: FieldValue) -> SearchToken {
    var token = SearchToken(field: field, value: value)
    token.labeler = configuration.label
    return token
  }
}

extension SearchToken {
  fileprivate func excluded(if isExcluded: Bool?) -> SearchToken {
    var token = self
    if isExcluded == true { token.isExcluded = true }
    return token
  }
}
