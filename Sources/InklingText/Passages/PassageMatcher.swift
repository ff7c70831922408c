/// Finds what a ``Matcher`` would in a long text, and analyses only the passages that might have it.
package struct PassageMatcher {
  /// The bytes from which a text is worth outlining.
  package static let shortestText: Int = 1_024
  /// The most places that are tried for a snippet.
  private static let mostTries: Int = 6

  /// A word of the query that the text has.
  private struct Word {
    /// The closest of its readings that occur.
    let readings: [Reading]
    /// For each passage, about how often they do.
    let counts: [Int]
    let firstPassage: Int
  }

  /// For each word of the query, the first of its closest matches.
  package private(set) var firstMatches: [Matcher.Match?] = []
  /// The analyser that was given, with what it has learned since.
  package private(set) var analyzer: Analyzer
  /// The work that it has done.
  package private(set) var analyzedByteCount: Int = 0

  private let text: String
  private let extras: ExtraSpellings
  private let outline: Outline
  private var words: [Word] = []
  /// The matches of each word in the passages that have been asked for.
  private var known: [Int: [[Range<Int>]]] = [:]
  private var last: (passages: Range<Int>, matcher: Matcher)?

  /// Takes the readings of each word in order of rank.
  package init(
    _ text: String, adding extras: ExtraSpellings, words: [[Reading]], analyzer: inout Analyzer
  ) {
    (self.text, self.extras) = (text, extras)
    outline = Outline(text, extras: extras, analyzer: &analyzer)
    self.analyzer = analyzer
    for readings in words { firstMatches.append(add(readings)) }
  }

  /// The matches in some UTF-8 offsets, and a few around them.
  package mutating func matches(in offsets: Range<Int>) -> [Range<Int>] {
    let reach = words.flatMap(\.readings).map(Outline.reach).max() ?? 0
    let passages = outline.passages
    let first = passages.firstIndex { $0.upperBound > offsets.lowerBound } ?? 0
    let wanted = passages.indices.dropFirst(max(first - reach, 0))
      .prefix { passages[$0].lowerBound < offsets.upperBound }
    return wanted.flatMap { matches(inPassage: $0).joined() }
  }

  /// The matches in the few places that seem to have the most words, and then the most matches. They
  /// include the first of each word.
  package mutating func promisingMatches() -> [Range<Int>] {
    let places = outline.passages.indices.map { start in
      let pair = start..<min(start + 2, outline.passages.count)
      let (present, total) = words.reduce((0, 0)) { score, word in
        let count = word.counts[pair].reduce(0, +)
        return (score.0 + min(count, 1), score.1 + count)
      }
      return (pair: pair, score: (present, total, -start))
    }
    var (tried, mostFound) = (Set(words.map(\.firstPassage)), 0)
    var left = places.filter { $0.score.0 > 0 }
    for _ in 1...Self.mostTries {
      guard let place = left.max(by: { $0.score < $1.score }), place.score.0 > mostFound else {
        break
      }
      left.removeAll { $0.pair == place.pair }
      tried.formUnion(place.pair)
      let found = place.pair.map { matches(inPassage: $0) }
      mostFound = max(
        mostFound, words.indices.count { word in found.contains { !$0[word].isEmpty } })
    }
    return tried.flatMap { matches(inPassage: $0).joined() }
  }

  /// Adds a word if the text has it, and returns its first match.
  private mutating func add(_ readings: [Reading]) -> Matcher.Match? {
    for rank in readings.map(\.rank).uniqued() {
      let level = readings.filter { $0.rank == rank }
      var counts = outline.passages.map { _ in 0 }
      for reading in level {
        for (index, count) in outline.counts(of: reading, analyzer: &analyzer).enumerated() {
          counts[index] += count
        }
      }
      for passage in counts.indices where counts[passage] > 0 {
        guard let first = matches(of: level, inPassage: passage).first else {
          counts[passage] = 0
          continue
        }
        words.append(Word(readings: level, counts: counts, firstPassage: passage))
        return first
      }
    }
    return nil
  }

  private mutating func matches(inPassage passage: Int) -> [[Range<Int>]] {
    if let found = known[passage] { return found }
    guard words.contains(where: { $0.counts[passage] > 0 }) else { return words.map { _ in [] } }
    let found = words.map {
      $0.counts[passage] == 0 ? [] : matches(of: $0.readings, inPassage: passage).map(\.range)
    }
    known[passage] = found
    return found
  }

  /// The matches that begin in a passage.
  private mutating func matches(of readings: [Reading], inPassage index: Int) -> [Matcher.Match] {
    let reach = readings.map(Outline.reach).max() ?? 0
    let own = outline.passages[index]
    return matcher(for: index..<min(index + 1 + reach, outline.passages.count))
      .matches(of: readings).filter { $0.range.lowerBound < own.count }
      .map { $0.moved(by: own.lowerBound) }
  }

  private mutating func matcher(for passages: Range<Int>) -> Matcher {
    if let last, last.passages == passages { return last.matcher }
    let start = outline.passages[passages.lowerBound].lowerBound
    let end = outline.passages[passages.upperBound - 1].upperBound
    var text = text
    let stretch = text.withUTF8 { String(decoding: $0[start..<end], as: UTF8.self) }
    let matcher = Matcher(analyzer.analyze(stretch, adding: extras))
    last = (passages, matcher)
    analyzedByteCount += end - start
    return matcher
  }
}

extension Matcher.Match {
  fileprivate func moved(by distance: Int) -> Matcher.Match {
    var moved = self
    moved.range = range.lowerBound + distance..<range.upperBound + distance
    moved.wholeRange = wholeRange.lowerBound + distance..<wholeRange.upperBound + distance
    return moved
  }
}
