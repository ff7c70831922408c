import InklingText

/// Checks that the alphabet has the characters of the values that records are filtered and ordered by.
final class AlphabetCheck: TableCheck {
  private let snapshot: Snapshot
  private let known: KnownAlphabet?
  private var isComplete: Bool = true

  init(_ snapshot: Snapshot) throws {
    (self.snapshot, known) = (snapshot, try snapshot.knownAlphabet())
  }

  func expect(_ change: RecordChange, words: WordTally) {
    for scalar in change.changedFields.flatMap(\.scalars) {
      scalar.forEachScalarBeyondASCII {
        // Making a text stream-safe inserts grapheme joiners, which are not in the record and so
        // need not be in the alphabet.
        if known?.members.contains($0) != true, $0 != String.graphemeJoiner { isComplete = false }
      }
    }
  }

  func isSound() -> Bool {
    guard let known else { return snapshot.state.recordCount == 0 }
    return isComplete && known.foldsAlike
  }
}
