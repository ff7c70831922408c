import InklingSQLite

/// Compares the derived tables of an index with what its records say that they should hold.
struct Audit {
  private static let mostListed: Int = 20

  private let snapshot: Snapshot
  private var problems: [String] = []

  /// What is wrong with an index, in words.
  static func problems(in snapshot: Snapshot, canWrite: Bool) throws -> [String] {
    var audit = Audit(snapshot: snapshot)
    try audit.run(canWrite: canWrite)
    return audit.problems
  }

  private mutating func run(canWrite: Bool) throws {
    let snapshot = snapshot
    let found = try attempt("The file") {
      try FileFormat.problems(in: snapshot.connection, atMost: Self.mostListed)
    }
    problems += (found ?? []).map { "The file is damaged: \($0)" }
    if try attempt("The dictionaries", snapshot.dictionaries.isSound) == false {
      problems.append("A copy of a dictionary is damaged.")
    }
    if try attempt("The list of fields", snapshot.stateTable.isManifestSound) == false {
      problems.append("The list of fields is not as it was written.")
    }
    _ = try attempt("The markers", snapshot.markers.all)
    _ = try attempt("The recent searches", snapshot.recents.lists)
    var checks: [(name: String, check: any TableCheck)] = []
    let makers: KeyValuePairs<String, () throws -> any TableCheck> = [
      "The count of records": { TotalsCheck(snapshot) },
      "The alphabet": { try AlphabetCheck(snapshot) },
      "The lexicon": { LexiconCheck(snapshot) },
      "The full-text index": { TermCheck(snapshot, canWrite: canWrite) },
      "The table of sets": { try SetCheck(snapshot) },
      "The table of columns": { try ColumnCheck(snapshot) },
      "The table of choices": { try ChoiceCheck(snapshot) },
    ]
    for (name, make) in makers {
      if let check = try attempt(name, make) { checks.append((name, check)) }
    }
    guard try readRecords(into: &checks) else { return }
    for (name, check) in checks where try attempt(name, check.isSound) == false {
      problems.append("\(name) does not agree with the records.")
    }
  }

  /// Passes every record to each check, and drops any check that meets damage. Returns whether all
  /// the records could be read.
  private mutating func readRecords(into checks: inout [(name: String, check: any TableCheck)])
    throws -> Bool
  {
    var (builder, inner, damagedCount) = (
      TermBuilder(layout: snapshot.layout), Audit(snapshot: snapshot), 0
    )
    let snapshot = snapshot
    let finished: Void? = try attempt("The records") {
      try snapshot.records.forEachRecord { record in
        guard (try? record.draft()) != nil,
          let change = try? RecordChange(
            of: record.number, from: nil, to: record, layout: snapshot.layout, builder: &builder)
        else {
          damagedCount += 1
          if damagedCount <= Self.mostListed {
            inner.problems.append("Record “\(record.id)” is damaged.")
          }
          return
        }
        let words = builder.takeTally()
        checks = try checks.filter { name, check in
          try inner.attempt(name) { try check.expect(change, words: words) } != nil
        }
      }
    }
    problems += inner.problems
    return finished != nil && damagedCount == 0
  }

  /// Returns `nil`, and notes why, if `body` meets damage.
  private mutating func attempt<Value>(_ part: String, _ body: () throws -> Value) throws -> Value?
  {
    do {
      return try body()
    } catch let error as SQLiteError where error.cause == .corrupt {
      problems.append("\(part) cannot be read: \(error.message).")
    } catch let error as SearchError where error.code == .damaged {
      problems.append("\(part) cannot be decoded.")
    }
    return nil
  }
}

/// Checks one derived table. Most reduce each side to a sum of digests, so that the order of rows
/// does not matter and memory stays small.
protocol TableCheck: AnyObject {
  /// Adds one record to what the table is expected to hold.
  func expect(_ change: RecordChange, words: WordTally) throws

  /// Whether the table holds all that is expected and nothing else.
  func isSound() throws -> Bool
}
