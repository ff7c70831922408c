import InklingText

/// What a query was taken to mean. It finds, on demand, why a record matched.
final class Interpretation: Sendable {
  /// Where a word of the query was found.
  struct Evidence {
    /// The number of the text within the record.
    let textNumber: Int
    let match: Matcher.Match
    /// The whole of the word that matched, as the record spells it.
    let spelling: String

    /// Whether another word of the query was found in the same word of the record.
    func overlaps(_ other: Evidence) -> Bool {
      textNumber == other.textNumber && match.wholeRange.overlaps(other.match.wholeRange)
    }
  }

  let text: String
  let plan: Plan
  let layout: Layout
  /// For each word, the closest that any record has it, where a scorer has found that out.
  private let closest: [Closeness]

  init(text: String, plan: Plan, layout: Layout, closest: [Closeness] = []) {
    (self.text, self.plan, self.layout, self.closest) = (text, plan, layout, closest)
  }

  /// Whether another is of the same text, in the same fields.
  func isLike(_ other: Interpretation) -> Bool {
    text == other.text && (plan.words.isEmpty || plan.scope.searched == other.plan.scope.searched)
  }

  /// A field's value with its matches marked. The elements of a list are joined by commas.
  func highlight(_ value: FieldValue, inField position: Int, upTo limit: Closeness) -> Highlight {
    let field = plan.words.isEmpty ? nil : layout.textFields.firstIndex(of: position)
    if case .text(let text) = value { return highlight(text, field: field, upTo: limit) }
    let (texts, separator) = (value.texts, ", ")
    guard texts.count > 1 else { return highlight(texts.first ?? "", field: field, upTo: limit) }
    var (offsets, start) = ([Range<Int>](), 0)
    for text in texts {
      for range in highlight(text, field: field, upTo: limit).utf8Ranges {
        offsets.append(start + range.lowerBound..<start + range.upperBound)
      }
      start += text.utf8.count + separator.utf8.count
    }
    let text = texts.joined(separator: separator)
    return Highlight(text: text, ranges: text.characterRanges(covering: offsets))
  }

  /// For each word of the query, its closest match in a record. Of equals, the first is taken.
  func evidence(in values: [FieldValue], upTo limit: Closeness) -> [Evidence?] {
    var best = [Evidence?](repeating: nil, count: plan.words.count)
    for (number, (field, text)) in layout.texts(in: values).enumerated() {
      guard !best.allSatisfy({ $0?.match.closeness == .asTyped }) else { break }
      for (word, match) in firstMatches(in: text, field: field, upTo: limit).enumerated() {
        guard let match,
          best[word].map({ match.rank < $0.match.rank }) ?? true,
          let range = text.characterRange(covering: match.wholeRange)
        else { continue }
        best[word] = Evidence(textNumber: number, match: match, spelling: String(text[range]))
      }
    }
    return best
  }

  /// How many typos a record's closest matches suppose. A guess for several words counts once.
  func typoCount(in values: [FieldValue], upTo limit: Closeness) -> Int {
    let found = evidence(in: values, upTo: limit)
    return zip([nil] + found, found).reduce(0) { count, pair in
      guard let evidence = pair.1 else { return count }
      let isCounted =
        pair.0?.match.guess == evidence.match.guess && pair.0?.overlaps(evidence) == true
      return isCounted ? count : count + evidence.match.typoCount
    }
  }

  /// The words of the query that a record lacks, as they were typed.
  func missingWords(in values: [FieldValue], upTo limit: Closeness) -> [String] {
    let found = zip(plan.words, evidence(in: values, upTo: limit)).map { ($0.typed.source, $1) }
    // The pairs of characters of an unspaced sentence share its source, and any of them will do.
    let present = Set(found.filter { $1 != nil }.map(\.0))
    return found.map(\.0).filter { !present.contains($0) }.uniqued().map(text.part)
  }

  /// The query's text with its mistyped words spelled as a record spells them, if it has any.
  func correctedText(from values: [FieldValue], upTo limit: Closeness) -> String? {
    var edits: [(offsets: Range<Int>, text: String)] = []
    var previous: (source: Range<Int>, evidence: Evidence)?
    for (planned, evidence) in zip(plan.words, evidence(in: values, upTo: limit)) {
      let word = planned.typed
      defer { previous = evidence.map { (word.source, $0) } }
      guard let evidence else { continue }
      // Two words found in one were parted by a stray space, and are replaced together.
      let joined = previous.flatMap { previous in
        previous.evidence.overlaps(evidence) && previous.source.upperBound <= word.source.lowerBound
          ? previous : nil
      }
      let parts = [joined?.evidence, evidence].compactMap(\.self)
      guard let corrected = parts.first(where: { $0.match.typoCount > 0 }) else {
        continue
      }
      var start = joined?.source.lowerBound ?? word.source.lowerBound
      if let last = edits.last, last.offsets.upperBound > start {
        start = edits.removeLast().offsets.lowerBound
      }
      edits.append((start..<word.source.upperBound, nearestWord(in: corrected, to: planned)))
    }
    return edits.isEmpty ? nil : text.replacing(edits)
  }

  /// A record's word, or else its start if that is a word of the index and as near to what was typed:
  /// `edtior` means "editor" even where the record says "editorconfig".
  private func nearestWord(in evidence: Evidence, to word: Plan.Word) -> String {
    let near = word.spellings.filter {
      $0.guess?.kind == evidence.match.guess?.kind && $0.key.count >= word.typed.keys[0].count
    }
    let starts = evidence.spelling.indices.prefix(maximumKeyLength).reversed().lazy
      .map { String(evidence.spelling[...$0]) }
    let start = starts.first { start in
      layout.phrase(start)?.keys.contains { key in near.contains { $0.key == key } } == true
    }
    return start ?? evidence.spelling
  }

  private func highlight(_ text: String, field: Int?, upTo limit: Closeness) -> Highlight {
    guard let field else { return Highlight(text: text, ranges: []) }
    if let long = long(text, field: field, upTo: limit) {
      return Highlight(DeferredMarks(in: long))
    }
    var ranges: [Range<String.Index>] = []
    forEachMatch(in: text, field: field, upTo: limit) { _, match in
      if let range = text.characterRange(covering: match.range) { ranges.insert(merging: range) }
    }
    return Highlight(text: text, ranges: ranges)
  }

  private func firstMatches(in text: String, field: Int, upTo limit: Closeness) -> [Matcher.Match?]
  {
    if let long = long(text, field: field, upTo: limit) {
      return long.withMatcher { $0.firstMatches }
    }
    var first = [Matcher.Match?](repeating: nil, count: plan.words.count)
    forEachMatch(in: text, field: field, upTo: limit) { first[$0] = first[$0] ?? $1 }
    return first
  }

  private func long(_ text: String, field: Int, upTo limit: Closeness) -> LongText? {
    guard text.utf8.count >= PassageMatcher.shortestText else { return nil }
    let readings = plan.words.indices.map { word in
      alternatives(of: word, inField: field, upTo: limit).filter { $0.fields.contains(field) }
        .flatMap(\.readings)
    }
    return LongText(
      text: text, extras: layout.extraSpellings[field], words: readings, layout: layout)
  }

  /// Visits, for each word, the matches of the cheapest alternatives that a short text has.
  private func forEachMatch(
    in text: String, field: Int, upTo limit: Closeness,
    _ visit: (_ word: Int, Matcher.Match) -> Void
  ) {
    layout.withAnalyzer { analyzer in
      analyzer.withMatcher(for: text, adding: layout.extraSpellings[field]) { matcher in
        for word in plan.words.indices {
          var found: Int?
          for each in alternatives(of: word, inField: field, upTo: limit)
          where each.fields.contains(field) {
            guard found.map({ each.reading.rank <= $0 }) ?? true else { break }
            func visitMatch(_ match: Matcher.Match) {
              found = match.rank
              visit(word, match)
            }
            guard each.companion.isEmpty else {
              for reading in each.readings { matcher.forEachMatch(of: reading, visitMatch) }
              continue
            }
            matcher.forEachMatch(of: each.reading, visitMatch)
          }
        }
      }
    }
  }

  private func alternatives(of word: Int, inField field: Int, upTo limit: Closeness) -> ArraySlice<
    Alternative
  > {
    guard plan.scope.searched.contains(field) else { return [] }
    return plan.words[word].alternatives(
      upTo: max(limit, closest.isEmpty ? .asTyped : closest[word]))
  }
}
