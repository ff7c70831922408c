import InklingText

/// How a title can fit a query. The rules that rank and lift by titles are tables of these.
enum TitleFit: Equatable {
  /// The title is the query, with its spaces anywhere.
  case equal
  /// The title is a run of the query's words.
  case equalToWords(Range<Int>)
  /// It starts with the first word, and has the others.
  case leading
  /// It has a word of its own for each word of the query, or is equal.
  case complete
}

/// Classifies titles for one query, each title at most once for each ``TitleFit``.
final class Titles {
  private let matches: Matches
  private let records: RecordLoader
  private var known: [(fit: TitleFit, limit: Closeness, tested: RecordSet, fitting: RecordSet)] = []

  init(matches: Matches, records: RecordLoader) {
    (self.matches, self.records) = (matches, records)
  }

  /// Those of some records whose titles fit in some way, at least as closely as `limit`.
  func records(among records: RecordSet, _ fit: TitleFit, upTo limit: Closeness) throws -> RecordSet
  {
    guard !records.isEmpty, matches.searchedFields.contains(0) else { return RecordSet() }
    switch fit {
    case .leading: return try matches.records(among: records, upTo: limit, at: .startOfTitle)
    case .complete: return try complete(among: records, upTo: limit)
    case .equal, .equalToWords: break
    }
    for each in known
    where each.fit == fit && each.limit == limit && records.isSubset(of: each.tested) {
      return records.intersection(each.fitting)
    }
    let fitting = try self.records(among: records, withWholeTitleIn: keys(for: fit, upTo: limit))
    if known.isEmpty { known.reserveCapacity(4) }
    known.append((fit, limit, records, fitting))
    return fitting
  }

  private func complete(among records: RecordSet, upTo limit: Closeness) throws -> RecordSet {
    let all = try matches.records(among: records, upTo: limit, at: .title)
    let distinct = try Proximity(matches: matches).records(
      among: all, withAWordForEachUpTo: limit, countsOtherFields: false)
    return try distinct.count == all.count
      ? all : distinct.union(self.records(among: all, .equal, upTo: limit))
  }

  /// The spellings that a whole title may have, the cheapest first.
  private func keys(for fit: TitleFit, upTo limit: Closeness) throws -> [(key: Key, cost: Float)] {
    let words = try matches.plan(upTo: limit).words
    let run = if case .equalToWords(let run) = fit { run } else { words.indices }
    var titles: [(key: Key, cost: Float)] = []
    for word in run {
      var longer: [(key: Key, cost: Float)] = []
      for index in 0..<(word == run.lowerBound ? 1 : titles.count) {
        let start = word == run.lowerBound ? (key: Key(), cost: 0) : titles[index]
        for spelling in words[word].spellings where spelling.closeness <= limit {
          let key = (start.key + spelling.key).firstLetters(maximumKeyLength)
          longer.append((key, start.cost + (spelling.guess?.cost ?? 0)))
        }
      }
      longer.sort { $0.cost < $1.cost }
      longer.removeLast(max(0, longer.count - Thresholds.mostSpellings))
      titles = longer
    }
    // A lone `and` or a small word may stand for nothing, which is no title.
    titles.removeAll { $0.key.isEmpty }
    return titles
  }

  /// It asks the index for the keys or reads the titles, whichever is less work.
  private func records(
    among candidates: RecordSet, withWholeTitleIn keys: [(key: Key, cost: Float)]
  )
    throws -> RecordSet
  {
    var union = RecordSet.Union()
    guard candidates.count >= keys.count * Tuning.titlesPerLookup else {
      let numbers = candidates.numbers
      for index in numbers.indices {
        let own = try records.wholeKeys(of: numbers[index], among: numbers[index...])
        if keys.contains(where: { own.contains($0.key) }) {
          union.add(RecordSet(only: numbers[index]))
        }
      }
      return union.records
    }
    for (key, _) in keys {
      union.add(
        try candidates.intersection(
          matches.finder.postings(of: Term(.wholeTitle, key)).records(in: .field(0))))
      let led = try candidates.intersection(
        matches.finder.postings(of: Term(.word, key)).records(in: .leading))
      if !led.isEmpty { union.add(try led.intersection(oneWordTitles())) }
    }
    return union.records
  }

  /// Nearly every session asks for it, so the index keeps it.
  private func oneWordTitles() throws -> RecordSet {
    let columns = matches.finder.sources.columns
    return try columns.cache.value(for: .oneWordTitles, version: columns.generation) { _ in
      try matches.finder.sources.reader.postings(of: .oneWordTitle).records(in: .field(0))
    }
  }
}
