import InklingText

/// Explains the hits of one search, after they have been found.
struct Explainer {
  let ranking: Ranking
  let interpretation: Interpretation

  /// Returns `nil` for a damaged record, which makes no hit.
  func explanation(of record: StoredRecord, fit: Fit) throws -> SearchExplanation? {
    guard let values = try? record.values() else { return nil }
    let hit = ExplainedHit(record: record, values: values, fit: fit)
    return SearchExplanation(
      words: words(of: hit), steps: try ranking.rules.compactMap { try $0.step(for: hit) })
  }

  private func words(of hit: ExplainedHit) -> [SearchExplanation.Word] {
    let (layout, text) = (interpretation.layout, interpretation.text)
    let texts = layout.texts(in: hit.values)
    return zip(interpretation.plan.words, interpretation.evidence(in: hit.values, upTo: .unlikely))
      .map {
        word, evidence in
        SearchExplanation.Word(
          typed: text.characterRange(covering: word.typed.source).map { String(text[$0]) } ?? "",
          match: evidence.map { Self.label(of: $0.match) }
            ?? (word.omission == nil ? "missing" : "left out"), found: evidence?.spelling,
          field: evidence.map { layout.fields[layout.textFields[texts[$0.textNumber].field]].name })
      }
  }

  private static func label(of match: Matcher.Match) -> String {
    if let guess = match.guess { return guess.label }
    guard match.closeness == .asTyped else { return match.closeness.label }
    return match.range == match.wholeRange ? "whole word" : "start of a word"
  }
}

extension Guess {
  fileprivate var label: String {
    switch kind {
    case .typos(let count): count == 1 ? "1 typo" : "\(count) typos"
    case .space: "spaced otherwise"
    case .soundAlike: "sounds alike"
    case .keyboardLayout: "another keyboard layout"
    case .otherSpelling: "another spelling"
    case .otherForm: "another form"
    case .insideWord: "inside a word"
    case .wordsApart: "two words, apart"
    }
  }
}
