import InklingText

/// Finds the records in which the words of a query stand in certain ways to each other.
struct Proximity {
  let matches: Matches

  /// Those of some records that have all the words in a row, in any one field of a place.
  func records(among records: RecordSet, inARowUpTo limit: Closeness, at place: Place) throws
    -> RecordSet
  {
    let words = try matches.plan(upTo: limit).words
    var union = RecordSet.Union()
    for field in place.fields(among: matches.searchedFields) {
      union.add(
        try self.records(
          among: records, withInARow: words.indices, inField: field,
          mayLack: { words[$0].mayBeOmitted(upTo: limit) }
        ) { word in
          // Outside the title, a common prefix covers nothing.
          words[word].alternatives(upTo: limit).lazy.filter {
            field > 0 || $0.isNeeded(upTo: limit)
          }
        })
    }
    return union.records
  }

  /// Those of some records in which one word after another has an alternative, within one field.
  /// `row` gives the alternatives of each of `all`, and `mayLack` says which need not be there.
  func records<Row: Sequence<Alternative>>(
    among records: RecordSet, withInARow all: Range<Int>, inField field: Int,
    mayLack: (Int) -> Bool = { _ in false }, row: (Int) -> Row
  ) throws -> RecordSet {
    let words = all.drop(while: mayLack)
    var (left, placed) = (records, [[Alternative]]())
    placed.reserveCapacity(words.count)
    for word in words where !left.isEmpty {
      placed.append(try placeable(row(word), inField: field, among: left))
      guard !mayLack(word) else { continue }
      left = try matches.records(among: left, with: placed[placed.count - 1], at: .field(field))
    }
    // The positions that follow the words so far.
    var ends: [Occurrence] = []
    for (word, alternatives) in zip(words, placed) where !left.isEmpty {
      var next = mayLack(word) ? ends : []
      for alternative in alternatives {
        let starts = try occurrences(of: alternative, inField: field, among: left)
        let length = alternative.reading.patterns.count
        next += (word == words.lowerBound ? starts : starts.intersection(ends)).lazy.map {
          $0.advanced(by: length)
        }
        // An alternative that spans the word before too ends where that word does.
        if alternative.words.lowerBound < word {
          next += starts.map { $0.advanced(by: length) }.intersection(ends)
        }
      }
      if alternatives.count > 1 || word > words.lowerBound { next.sort() }
      (ends, left) = (next, RecordSet(next[...], in: .field(field)))
    }
    return left
  }

  /// Those of some records that have enough words for each word of the query to have its own. Each
  /// word of the title counts, and with `countsOtherFields` so does each other field, once.
  func records(
    among records: RecordSet, withAWordForEachUpTo loosest: Closeness, countsOtherFields: Bool
  ) throws -> RecordSet {
    var left = records
    let limit = min(loosest, .shortened)
    for word in matches.plan.words
    where !left.isEmpty && matches.wordCount > 1 && !word.mayBeOmitted(upTo: loosest) {
      let needed = rivals(of: word, upTo: limit)
      guard needed > 1 else { continue }
      let alternatives = word.alternatives.filter { $0.isNeeded(upTo: limit) }
      let inTitle = try placeable(alternatives, inField: 0, among: left).flatMap {
        try occurrences(of: $0, inField: 0, among: left)
      }.sorted()
      var holders: [RecordNumber] = []
      for (index, place) in inTitle.enumerated() where index == 0 || place != inTitle[index - 1] {
        holders.append(place.record)
      }
      for field in matches.searchedFields where field > 0 && countsOtherFields {
        holders += try matches.records(among: left, with: alternatives, at: .field(field)).numbers
      }
      holders.sort()
      left = RecordSet(unsorted: zip(holders, holders.dropFirst(needed - 1)).filter(==).map(\.0))
    }
    return left
  }

  /// How many words of the query, itself included, match only what a word matches too.
  private func rivals(of word: Plan.Word, upTo limit: Closeness) -> Int {
    guard !word.typed.isCompound, word.typed.disjunction == nil else { return 1 }
    let key = word.typed.keys[0]
    let isPrefix = word.alternatives(upTo: limit).contains { $0.pattern == Pattern(key, .prefix) }
    return matches.plan.words.count { other in
      let typed = other.typed.keys[0]
      return !other.typed.isCompound && other.typed.disjunction == nil
        && (isPrefix && typed.starts(with: key)
          || word.spellings.contains { $0.closeness <= limit && $0.key == typed })
    }
  }

  /// The alternatives whose positions in a field are worth reading.
  private func placeable(
    _ alternatives: some Sequence<Alternative>, inField field: Int, among records: RecordSet
  ) throws -> [Alternative] {
    try alternatives.compactMap { each in
      guard each.fields.intersection(matches.searchedFields).contains(field),
        each.reading.patterns[0].extent != .inside, each.companion.isEmpty
      else { return nil }
      guard field > 0, let prefix = each.pattern, prefix.extent == .prefix else { return each }
      guard
        try !matches.records(among: records, with: CollectionOfOne(each), at: .field(field)).isEmpty
      else { return nil }
      return try matches.vocabulary.isCommonPrefix(prefix) ? each.finished : each
    }
  }

  private func occurrences(
    of alternative: Alternative, inField field: Int, among records: RecordSet
  ) throws -> [Occurrence] {
    try matches.finder.narrowed(to: records).occurrences(
      of: alternative.reading.patterns, inField: field, among: records)
  }
}
