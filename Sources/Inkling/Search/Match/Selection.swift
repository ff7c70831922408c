import InklingText

/// Says which records a query lists, whatever their order.
final class Selection {
  let matches: Matches
  let filter: RecordFilter
  /// A further filter, which bears on the choices below as the query's own does.
  private let fixed: RecordFilter?
  private let partialMatches: PartialMatches
  private let isByField: Bool
  /// Whether a record needs only one of the words.
  private let isAnyWordEnough: Bool

  init(
    of query: SearchQuery, matches: Matches, filter: RecordFilter, within fixed: RecordFilter? = nil
  ) {
    (self.matches, self.filter, self.fixed) = (matches, filter, fixed)
    (partialMatches, isByField) = (query.partialMatches, query.order.isByField)
    isAnyWordEnough = query.order.isByRelevance && matches.wordCount > 0
  }

  /// Whether the query asks for records that lack a word, always or when there are no others.
  var mayListPartialMatches: Bool {
    matches.wordCount > 1 && partialMatches != .never && !isAnyWordEnough
  }

  /// Every record that some page of the query would list, if it were not grouped.
  func listed() throws -> Bucket {
    let all = try allMatches()
    return all.narrowed(to: try filter.select(from: all.records))
  }

  /// The records that are listed if they pass the filters.
  func allMatches() throws -> Bucket {
    guard try listsPartialMatches() else { return try fullMatches() }
    let partial = try matches.everyRecord.intersection(matches.recordsWithAnyWord(upTo: .loosest))
    return Bucket(
      records: try partial.union(having(upTo: .loosest).records),
      closeness: .loosest, isComplete: false)
  }

  /// The matches but for the partial ones. A field's order would mix corrected matches in with the
  /// others, so it lists them only if there are no others.
  func fullMatches() throws -> Bucket {
    if isByField {
      let uncorrected = try having(upTo: .insideWord)
      if try admitsAny(of: uncorrected.records) { return uncorrected }
    }
    return try having(upTo: .loosest)
  }

  /// Whether records that lack a word are listed too. Where the index has each word as it was typed,
  /// a correction is only a guess, and does not count as having the word.
  func listsPartialMatches() throws -> Bool {
    guard mayListPartialMatches else { return false }
    guard partialMatches == .whenEmpty else { return true }
    guard try !admitsAny(of: having(upTo: .insideWord).records) else { return false }
    let isEachKnown = try matches.plan.words.indices.allSatisfy {
      try !matches.records(withWord: $0, upTo: .asTyped).isEmpty
    }
    return try isEachKnown || !admitsAny(of: having(upTo: .loosest).records)
  }

  /// Those of some records that match at least as closely as `limit`, short of partial matches.
  func matching(among records: RecordSet, upTo limit: Closeness) throws -> RecordSet {
    try isAnyWordEnough
      ? records.intersection(matches.recordsWithAnyWord(upTo: limit))
      : matches.records(among: records, upTo: limit)
  }

  /// The query's text less one word, if that would have a match. The last word is tried first.
  func droppingOneWord(of text: String) throws -> String? {
    let words = matches.plan.words
    guard words.count > 1 else { return nil }
    let sets = try words.indices.map {
      try matches.records(withWord: $0, upTo: .insideWord)
    }
    let dropped = try words.indices.last { dropped in
      let others = sets.indices.filter { $0 != dropped }.map { sets[$0] }
      let rest = others.sorted { $0.count < $1.count }.reduce(matches.everyRecord) {
        $0.intersection($1)
      }
      return try !words[dropped].typed.isQuoted && admitsAny(of: rest)
    }
    return dropped.map {
      text.replacing([(words[$0].typed.source, "")]).split(whereSeparator: \.isWhitespace)
        .joined(separator: " ")
    }
  }

  private func having(upTo limit: Closeness) throws -> Bucket {
    Bucket(
      records: try matching(among: matches.everyRecord, upTo: limit), closeness: limit,
      isComplete: !isAnyWordEnough)
  }

  private func admitsAny(of records: RecordSet) throws -> Bool {
    let admitted = try filter.select(from: records)
    return try !(fixed?.select(from: admitted) ?? admitted).isEmpty
  }
}
