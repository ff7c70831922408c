import InklingText

/// Reads a range of the full-text table once, and saves a set for each broad term and prefix in it.
///
/// Terms come in order, so the occurrences under a prefix are one stretch of all that has been read.
struct SetReview {
  /// A prefix whose terms are still coming, and where they began.
  private struct OpenPrefix {
    var length: Int
    let start: Int
    let costBefore: Int
  }

  private(set) var added: [SetEntry] = []

  private let snapshot: Snapshot
  private let directory: SetDirectory
  private var occurrences: [Occurrence] = []
  /// What it would cost FTS5 to answer for everything so far, in rows.
  private var cost: Int = 0
  private var open: [OpenPrefix] = []
  private var previous: Key = []

  init(_ snapshot: Snapshot, directory: SetDirectory) {
    (self.snapshot, self.directory) = (snapshot, directory)
  }

  mutating func run(over range: Term, in terms: SegmentReader) throws {
    try terms.forEachTerm(in: range) { term, found in
      try closePrefixes(longerThan: previous.sharedCount(with: term))
      let begun = OpenPrefix(length: term.count, start: occurrences.count, costBefore: cost)
      if range.isPrefix { open.append(begun) }
      let rows = found.indices.count { $0 == 0 || found[$0].record != found[$0 - 1].record }
      cost += Tuning.costOfTerm + rows + found.count / Tuning.positionsPerRow
      occurrences += found
      previous = term
      try save(Term(bytes: term, isPrefix: false), shortest: term.count, since: begun)
    }
    try closePrefixes(longerThan: range.bytes.count - 1)
  }

  /// The prefixes of the last term that are longer than what it shares with the next are complete.
  private mutating func closePrefixes(longerThan shared: Int) throws {
    while var prefix = open.last, prefix.length > shared {
      open.removeLast()
      // A set is for whole letters.
      var end = prefix.length
      while end > 0, end < previous.count, !previous[end].startsScalar { end -= 1 }
      let parent = open.last?.length ?? 0
      if cost - prefix.costBefore >= snapshot.tuning.broadCost {
        let term = Term(bytes: previous.part(upTo: end), isPrefix: true)
        try save(term, shortest: max(parent, shared) + 1, since: prefix)
      }
      guard parent < shared else { continue }
      prefix.length = shared
      open.append(prefix)
    }
  }

  private mutating func save(_ term: Term, shortest: Int, since begun: OpenPrefix) throws {
    guard cost - begun.costBefore >= snapshot.tuning.broadCost, term.isEverAsked else { return }
    let walk = directory.walk(term.bytes)
    let shortest = term.isPrefix ? max(shortest, walk.servedLength + 1) : shortest
    guard shortest <= term.bytes.count, term.isPrefix || !walk.hasWholeSet else { return }
    let found = occurrences[begun.start...]
    let postings = Postings(fieldCount: snapshot.layout.textFields.count) {
      RecordSet(found, in: $0)
    }
    let entry = try snapshot.sets.add(term, shortest: shortest, postings: postings) { field in
      PositionList(
        term.isPrefix ? found.filter { $0.field == field }.sorted()[...] : found, field: field)
    }
    added.append(entry)
  }
}
