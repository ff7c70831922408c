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
    var (union, slow) = (RecordSet.Union(), [Alternative]())
    for each in alternatives {
      let fields = each.fields.intersection(searched)
      guard !each.companion.isEmpty else {
        if each.isUnfinishedPhrase {
          slow.append(each)
        } else {
          try addRecords(with: each.reading, in: fields, at: place, to: &union)
        }
        continue
      }
      var (first, second) = (RecordSet.Union(), RecordSet.Union())
      try addRecords(with: each.reading, in: fields, at: place, to: &first)
      try addRecords(with: Reading(each.companion), in: fields, at: place.ofWord(1), to: &second)
      union.add(first.records.intersection(second.records))
    }
    // Such a phrase may need the positions of very many words. In a web address, the parts run
    // together have often found all its records already.
    for each in slow {
      let (fields, found) = (place.fields(among: each.fields.intersection(searched)), union.records)
      if try found.isEmpty
        || !records(withAllOf: each.reading.patterns, inOneOf: fields).isSubset(of: found)
      {
        try addRecords(with: each.reading, in: fields, at: place, to: &union)
      }
    }
    return union.records
  }

  /// The records that have some words in one field, in any order.
  private func records(withAllOf patterns: [Pattern], inOneOf fields: FieldSet) throws -> RecordSet
  {
    RecordSet(
      unionOf: try fields.map { field in
        let holders = { (word: Pattern) in
          try postings(of: Term(.word, word)).records(in: .field(field))
        }
        return try patterns.dropFirst().reduce(holders(patterns[0])) {
          try $0.isEmpty ? $0 : $0.intersection(holders($1))
        }
      })
  }
}

extension Alternative {
  /// Whether it is several typed words in a row, of which the last is only begun.
  fileprivate var isUnfinishedPhrase: Bool {
    reading.guess == nil && reading.patterns.count > 1 && reading.patterns.last?.extent == .prefix
  }
}
