/// Checks each saved set, and the set of all records.
final class SetCheck: TableCheck {
  /// Placeholder positions, for the facts that a set stores without a position: that a record has
  /// the term somewhere in a field, and that the term starts its title.
  private static let somewhere: Int = Occurrence.positionLimit - 1
  private static let leading: Int = Occurrence.positionLimit - 2

  private let snapshot: Snapshot
  private let directory: SetDirectory
  private var expected: Int64 = 0
  private var records: [RecordNumber] = []
  /// Whether a set is shared by a chain of prefixes that do not all have the same terms, as they
  /// must.
  private var isOverreaching: Bool = false

  init(_ snapshot: Snapshot) throws {
    self.snapshot = snapshot
    directory = SetDirectory(try snapshot.sets.entries())
  }

  func expect(_ change: RecordChange, words: WordTally) {
    let record = change.record
    records.append(record)
    guard let terms = change.addedTerms else { return }
    terms.forEachTerm(of: record) { term, _ in
      if directory.walk(term).parting != nil { isOverreaching = true }
    }
    for (set, occurrences) in directory.members(of: terms, record: record) {
      var facts: Set<Occurrence> = []
      for occurrence in occurrences {
        facts.insert(Occurrence(record: record, field: occurrence.field, position: Self.somewhere))
        if occurrence.leadsTitle {
          facts.insert(Occurrence(record: record, field: 0, position: Self.leading))
        }
        if directory.sets[set].term.savesPositions(inField: occurrence.field) {
          facts.insert(occurrence)
        }
      }
      for fact in facts { expected &+= Self.digest(of: fact, in: set) }
    }
  }

  func isSound() throws -> Bool {
    var sum: Int64 = 0
    for (index, entry) in directory.sets.enumerated() {
      guard let set = try snapshot.sets.set(for: entry.term), set.entry.id == entry.id else {
        return false
      }
      func add(_ record: RecordNumber, _ field: Int, _ position: Int) {
        sum &+= Self.digest(
          of: Occurrence(record: record, field: field, position: position), in: index)
      }
      let postings = try snapshot.sets.postings(of: set)
      for record in postings.leading.numbers { add(record, 0, Self.leading) }
      for (field, members) in postings.fields.map(\.numbers).enumerated() {
        for record in members { add(record, field, Self.somewhere) }
        guard entry.term.savesPositions(inField: field) else { continue }
        var positions = PositionList.Reader(try snapshot.sets.positions(of: set, field: field))
        for (rank, record) in members.enumerated() {
          positions.forEachPosition(atRank: rank) { add(record, field, $0) }
        }
      }
    }
    return try sum == expected && !isOverreaching && snapshot.everyRecord().numbers == records
  }

  private static func digest(of fact: Occurrence, in set: Int) -> Int64 {
    Digest([]).mixing(Int64(set)).mixing(fact).value
  }
}
