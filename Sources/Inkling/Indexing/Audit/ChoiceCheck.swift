/// Checks that every choice refers to an existing record. Record numbers are reused, so a new
/// record would inherit an orphaned choice.
final class ChoiceCheck: TableCheck {
  private var unseen: Set<RecordNumber>

  init(_ snapshot: Snapshot) throws { unseen = Set(try snapshot.choices.all().map(\.record)) }

  func expect(_ change: RecordChange, words: WordTally) { unseen.remove(change.record) }

  func isSound() -> Bool { unseen.isEmpty }
}
