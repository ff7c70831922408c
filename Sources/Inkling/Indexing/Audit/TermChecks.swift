import InklingText

/// Checks the stored number of records, their total length and the last serial number.
final class TotalsCheck: TableCheck {
  private let state: IndexState
  private var count: Int = 0
  private var length: Int64 = 0
  private var lastSerial: Int64 = 0

  init(_ snapshot: Snapshot) { state = snapshot.state }

  func expect(_ change: RecordChange, words: WordTally) {
    count += 1
    length += Int64(change.addedTerms?.length ?? 0)
    lastSerial = max(lastSerial, change.rank?.serial ?? 0)
  }

  func isSound() -> Bool {
    count == state.recordCount && length == state.totalLength && lastSerial <= state.lastSerial
  }
}

/// Checks the lexicon's words and counts, and that each block is keyed by its first word.
final class LexiconCheck: TableCheck {
  private let lexicon: Lexicon
  private var expected: Int64 = 0

  init(_ snapshot: Snapshot) { lexicon = snapshot.lexicon }

  func expect(_ change: RecordChange, words: WordTally) { expected &+= Self.sum(of: words.entries) }

  func isSound() throws -> Bool {
    var (sum, isInPlace) = (Int64(0), true)
    try lexicon.forEachBlock { first, entries in
      sum &+= Self.sum(of: entries)
      isInPlace = isInPlace && entries.first?.key == first
    }
    return sum == expected && isInPlace
  }

  private static func sum(of entries: some Sequence<LexiconEntry>) -> Int64 {
    entries.reduce(0) { sum, entry in
      let digest = Digest(entry.key)
      return sum &+ digest.mixing(1).value &* Int64(entry.counts.title)
        &+ digest.mixing(2).value &* Int64(entry.counts.rest)
    }
  }
}

/// Checks that FTS5 holds exactly the terms and positions that the records produce.
final class TermCheck: TableCheck {
  private let table: TermTable
  private let canWrite: Bool
  private var expected: Int64 = 0

  init(_ snapshot: Snapshot, canWrite: Bool) { (table, self.canWrite) = (snapshot.terms, canWrite) }

  func expect(_ change: RecordChange, words: WordTally) {
    // FTS5 keeps a term once at a position, however often it is given there.
    var (place, seen) = (Occurrence?.none, Set<Int64>())
    change.addedTerms?.forEachTerm(of: change.record) { term, occurrence in
      if occurrence != place { seen.removeAll() }
      place = occurrence
      let digest = Digest(term).mixing(occurrence).value
      if seen.insert(digest).inserted { expected &+= digest }
    }
  }

  /// Reads all terms in one scan, and also looks each one up. A look-up uses FTS5's index of pages,
  /// which could be damaged without the scan noticing.
  func isSound() throws -> Bool {
    if canWrite { try table.verifyStructure() }
    var (sum, isReachable) = (Int64(0), true)
    let terms = try table.reader()
    try terms.forEachTerm(in: Term(bytes: [], isPrefix: true)) { term, occurrences in
      let digest = Digest(term)
      for occurrence in occurrences { sum &+= digest.mixing(occurrence).value }
      if isReachable {
        isReachable =
          try Set(terms.occurrences(of: Term(bytes: term, isPrefix: false))) == Set(occurrences)
      }
    }
    return sum == expected && isReachable
  }
}

extension Digest {
  func mixing(_ occurrence: Occurrence) -> Digest { mixing(Int64(bitPattern: occurrence.bits)) }
}
