import InklingText

/// One way to satisfy some words of a query.
///
/// `nyc` has the alternative "new york" for words 0..<1, at the cost of a synonym. `foot ball` has
/// "football" for words 0..<2, at the cost of one typo.
struct Alternative: Sendable {
  /// What must stand in a record, and what that costs.
  var reading: Reading
  /// The words of the query that it stands for. Each of them lists it.
  let words: Range<Int>
  /// The fields in which it counts.
  var fields: FieldSet
  /// The cost of the cheapest prefix among its word's alternatives that finds all that it does.
  var costOfCover: Closeness?

  var cost: Closeness { reading.closeness }

  /// Its pattern, if it has only one.
  var pattern: Pattern? { reading.patterns.count == 1 ? reading.patterns[0] : nil }

  /// The same, with a whole word in place of a prefix.
  var finished: Alternative {
    var finished = self
    finished.reading.patterns = reading.patterns.map {
      $0.extent == .prefix ? Pattern($0.key, .whole) : $0
    }
    finished.costOfCover = nil
    return finished
  }

  /// Whether it finds any records that the other alternatives up to some cost do not.
  func isNeeded(upTo limit: Closeness) -> Bool {
    cost <= limit && costOfCover.map { $0 > limit } ?? true
  }
}

extension PostingsFinder {
  /// The records that have any of some alternatives at a place, in the fields that are searched.
  func records(
    with alternatives: some Sequence<Alternative>, at place: Place = .anywhere,
    in searched: FieldSet
  ) throws -> RecordSet {
    var union = RecordSet.Union()
    for each in alternatives {
      try addRecords(
        with: each.reading, in: each.fields.intersection(searched), at: place, to: &union)
    }
    return union.records
  }
}

extension [Alternative] {
  /// As few of some selective alternatives as find the same records.
  var needed: [Alternative] { filter { $0.costOfCover.map { $0 >= .shortened } ?? true } }
}
