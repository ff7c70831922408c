import InklingText

/// One way to satisfy some words of a query.
///
/// `nyc` has the alternative "new york" for words 0..<1, as a synonym. `foot ball` has "football"
/// for words 0..<2, as a guess at a stray space.
struct Alternative: Sendable {
  /// What must stand in a record, and how close that is.
  var reading: Reading
  /// What must stand anywhere else in the record too, if anything.
  var companion: [Pattern] = []
  /// The words of the query that it stands for. Each of them lists it.
  var words: Range<Int>
  /// The fields in which it counts.
  var fields: FieldSet
  /// The closeness of the closest prefix among its word's alternatives that finds all that it does.
  var cover: Closeness?

  var closeness: Closeness { reading.closeness }

  /// Its pattern, if it has only one.
  var pattern: Pattern? { reading.patterns.count == 1 ? reading.patterns[0] : nil }

  /// All that is lit where it matches.
  var readings: [Reading] {
    companion.isEmpty ? [reading] : [reading, Reading(companion, closeness, guess: reading.guess)]
  }

  /// The same, with a whole word in place of a prefix.
  var finished: Alternative {
    var finished = self
    if reading.patterns.last?.extent == .prefix {
      finished.reading.patterns[reading.patterns.count - 1].extent = .whole
    }
    finished.cover = nil
    return finished
  }

  /// Whether it finds any records that the other alternatives up to some closeness do not.
  func isNeeded(upTo limit: Closeness) -> Bool {
    closeness <= limit && cover.map { $0 > limit } ?? true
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
      let fields = each.fields.intersection(searched)
      guard !each.companion.isEmpty else {
        try addRecords(with: each.reading, in: fields, at: place, to: &union)
        continue
      }
      var (first, second) = (RecordSet.Union(), RecordSet.Union())
      try addRecords(with: each.reading, in: fields, at: place, to: &first)
      try addRecords(with: Reading(each.companion), in: fields, at: place.ofWord(1), to: &second)
      union.add(first.records.intersection(second.records))
    }
    return union.records
  }
}
