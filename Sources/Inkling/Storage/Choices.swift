import InklingText

/// What an index has learned from the hits that were chosen.
struct Choices {
  /// The records that were chosen for any text.
  struct Familiar: Sendable {
    /// The most chosen first.
    let order: [RecordNumber]
    let records: RecordSet
  }

  /// A choice for the very text is worth this many for a longer one.
  private static let worthOfSameText: Double = 2

  private let snapshot: Snapshot

  init(in snapshot: Snapshot) { self.snapshot = snapshot }

  var familiar: Familiar {
    get throws {
      try snapshot.cache.value(for: .familiar, version: snapshot.state.choicesVersion) { _ in
        let order = Self.ranked(try snapshot.choices.all()) { _ in 1 }
        return Familiar(order: order, records: RecordSet(unsorted: order))
      }
    }
  }

  /// The records that were chosen for a text or for one that begins with it, the most chosen first.
  func records(for text: String) throws -> [RecordNumber] {

    let key = key(for: text)
    return Self.ranked(try snapshot.choices.all(beginningWith: key)) {
      $0.text.count == key.count ? Self.worthOfSameText : 1
    }
  }

  /// Notes a choice, and forgets the weakest if there are too many.
  func add(_ record: RecordNumber, for text: String) throws {
    let table = snapshot.choices
    var choice = Choice(of: record, for: key(for: text), at: try table.lastTick() &+ 1)
    if let earlier = try table.choice(of: record, for: choice.text) { choice.add(earlier) }
    try table.set(choice)
    try table.removeWeakest(keeping: SearchLimits.choices)
  }

  /// Takes over the choices of an index whose records have other numbers.
  func copy(from old: any RecordSource, attempt: (() throws -> Void) throws -> Void) throws {
    for var choice in try ChoiceTable(connection: old.connection).all() {
      try attempt {
        guard let id = try old.read(row: Int64(choice.record))?.id,
          let record = try snapshot.records.record(withID: id)
        else { return }
        choice.record = record.number
        try snapshot.choices.set(choice)
      }
    }
  }

  private func key(for text: String) -> [UInt8] {
    let words = snapshot.layout.withAnalyzer { ParsedQuery(text, analyzer: &$0) }.words
    let joined = Key(words.map { $0.keys[0] }.joined(separator: " ".utf8))
    return Array(joined.firstLetters(maximumKeyLength))
  }

  private static func ranked(_ choices: [Choice], weight: (Choice) -> Double) -> [RecordNumber] {
    let strongest = choices.map(\.strength).max() ?? 0
    var worths: [RecordNumber: Double] = [:]
    for choice in choices {
      worths[choice.record, default: 0] += weight(choice) * choice.worth(beside: strongest)
    }
    return worths.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
  }
}
