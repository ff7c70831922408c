import InklingText

/// Says which records a query lists, whatever their order.
final class Selection {
  let matches: Matches
  let filter: RecordFilter
  /// A further filter, which bears on the choices below as the query's own does.
  private let fixed: RecordFilter?
  private let partialMatches: PartialMatches
  /// Whether a record needs only one of the words.
  private let isAnyWordEnough: Bool

  init(
    of query: SearchQuery, matches: Matches, filter: RecordFilter, within fixed: RecordFilter? = nil
  ) {
    (self.matches, self.filter, self.fixed) = (matches, filter, fixed)
    partialMatches = query.partialMatches
    isAnyWordEnough = query.order.isByRelevance && matches.wordCount > 0
  }

  /// Whether the query asks for records that lack a word, always or when there are no others.
  private var mayListPartialMatches: Bool {
    matches.wordCount > 1 && partialMatches != .never && !isAnyWordEnough
  }

  /// Every record that some page of the query would list, if it were not grouped.
  func listed() throws -> Bucket {
    let all = try allMatches()
    return all.narrowed(to: try filter.select(from: all.records))
  }

  /// The listed records that have every word without a guess.
  func sureMatches() throws -> Bucket {
    let records = try matches.records(among: matches.everyRecord, upTo: .omitted)
    return Bucket(records: try filter.select(from: records), closeness: .omitted)
  }

  /// The records that are listed if they pass the filters.
  func allMatches() throws -> Bucket {
    let full = try matching(among: matches.everyRecord, upTo: .unlikely)
    guard try listsPartialMatches() else {
      return Bucket(records: full, closeness: .unlikely, isComplete: !isAnyWordEnough)
    }
    let partial = try matches.everyRecord.intersection(matches.recordsWithAnyWord(upTo: .unlikely))
    return Bucket(records: partial.union(full), closeness: .unlikely, isComplete: false)
  }

  /// Whether records that lack a word are listed too. Where the index has each word as it was typed,
  /// a guess does not count as having the word.
  func listsPartialMatches() throws -> Bool {
    guard mayListPartialMatches else { return false }
    guard partialMatches == .whenEmpty else { return true }
    guard try !admitsAny(of: matching(among: matches.everyRecord, upTo: .omitted)) else {
      return false
    }
    let isEachKnown = try matches.plan.words.indices.allSatisfy {
      try !matches.records(withWord: $0, upTo: .asTyped).isEmpty
    }
    return try isEachKnown || !admitsAny(of: matching(among: matches.everyRecord, upTo: .unlikely))
  }

  /// Those of some records that match at least as closely as `limit`, short of partial matches.
  func matching(among records: RecordSet, upTo limit: Closeness) throws -> RecordSet {
    try isAnyWordEnough
      ? records.intersection(matches.recordsWithAnyWord(upTo: limit))
      : matches.records(among: records, upTo: limit)
  }

  /// Those of some records that match by guesses that suppose no typo, or more closely.
  func matchingWithoutTypos(among records: RecordSet) throws -> RecordSet {
    let words = try matches.plan(upTo: .unlikely).words
    let sets = try words.filter { isAnyWordEnough || $0.omission == nil }.map { word in
      let untouched = word.alternatives.lazy.filter { $0.reading.guess?.typoCount ?? 0 == 0 }
      return try matches.records(among: records, with: untouched, at: .anywhere)
    }
    let found =
      isAnyWordEnough ? RecordSet(unionOf: sets) : sets.reduce(records) { $0.intersection($1) }
    return try matching(among: found, upTo: .unlikely)
  }

  /// Whether any of some records passes the filters.
  func admitsAny(of records: RecordSet) throws -> Bool {
    let admitted = try filter.select(from: records)
    return try !(fixed?.select(from: admitted) ?? admitted).isEmpty
  }
}
