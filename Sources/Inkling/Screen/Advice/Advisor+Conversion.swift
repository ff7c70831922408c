import InklingText

/// How typed text becomes tokens.
extension Advisor {
  /// The tokens that the text should turn into now.
  func conversion() throws -> TokenConversion {
    let typed = state.typed
    var conversion = TokenConversion(text: typed.text)
    var used: [Range<String.Index>] = []
    for mention in typed.mentions where !mention.value.isEmpty {
      let earlier = typed.followsToken(mention) ? state.tokens.last : nil
      guard earlier != nil || !typed.isBesideOr(mention) else { continue }
      let isFinished = mention.isFinished || state.isSubmitted
      guard isFinished || configuration.makesTokensOnExactMatch else { continue }
      let range = try rangeToken(for: mention)
      // A range is not converted while it is being typed: `size:>10` may be on its way to
      // `size:>100`.
      guard isFinished || range == nil else { continue }
      var token = try range ?? token(labelled: mention.value, in: mention.field)
      if token == nil, isFinished {
        // Even if no record has the value, the user asked for it, so it becomes a token.
        token =
          try wordsToken(for: mention)
          ?? mention.field.map { SearchToken(field: $0, value: mention.value) }
        if token == nil { conversion.unknownLabels.insert(mention.value) }
      }
      guard let token = token?.excluded(if: mention.isExcluded) else { continue }
      conversion.tokens.append(earlier?.or(token) ?? token)
      used.append(earlier == nil ? mention.range : typed.text.startIndex..<mention.range.upperBound)
      if earlier != nil { conversion.replacesLastToken = true }
    }
    for part in typed.mentions.isEmpty ? labelledParts : [] {
      guard let token = try token(labelled: part.label, in: nil) else { continue }
      conversion.tokens.append(token)
      used.append(part.range)
      // One token is enough: the remaining text gets a conversion of its own.
      break
    }
    conversion.text = typed.removing(used)
    return conversion
  }

  /// The stretches of plain text that become a token if they equal its label.
  private var labelledParts: [(label: String, range: Range<String.Index>)] {
    let text = state.typed.text
    let whole = state.mayBeOneToken ? [(label: text, range: text.startIndex..<text.endIndex)] : []
    return (whole + state.typed.delimitedParts).filter { !$0.label.allSatisfy(\.isWhitespace) }
  }

  /// The token whose label or value equals `text`. An exact match is preferred, and then one that
  /// ignores case, accents and spaces.
  private func token(labelled text: String, in field: String?) throws -> SearchToken? {
    let known =
      try (field == nil ? configuration.customTokens : [])
      + facetValues(in: field, for: SearchQuery(), within: state.baseFilter).map(token)
    let spellings = { (token: SearchToken) in [token.label, token.value.description] }
    if let exact = known.first(where: { spellings($0).contains(text) }) { return exact }
    return try snapshot.layout.withAnalyzer { analyzer in
      let keys = analyzer.analyze(text.withoutThousandsCommas).wholeKeys
      return try known.first { token in
        try Task.checkCancellation()
        return spellings(token).contains {
          analyzer.analyze($0.withoutThousandsCommas).wholeKeys.contains(where: keys.contains)
            && $0.arithmetic == text.arithmetic
        }
      }
    }
  }
}

extension FieldState {
  /// Whether it is worth asking for a conversion.
  var mayMakeTokens: Bool {
    !typed.mentions.isEmpty || mayBeOneToken || !typed.delimitedParts.isEmpty
  }

  fileprivate var mayBeOneToken: Bool {
    !typed.isTooLong
      && (configuration.makesTokensOnExactMatch
        || (isSubmitted && configuration.makesTokensOnSubmit))
  }
}
