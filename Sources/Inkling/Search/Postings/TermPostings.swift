/// The postings of a term or a phrase. Each set of its records is made when it is first needed,
/// and a keystroke often needs only the title's.
final class TermPostings {
  enum Source {
    /// In any order.
    case occurrences([Occurrence])
    case set(SavedSet)
  }

  /// Adds up the bytes that some postings have taken.
  final class Memory {
    var bytes: Int = 0
  }

  private let source: Source
  private let memory: Memory
  private var title: RecordSet?
  private var leading: RecordSet?
  private var otherFields: [(field: Int, records: RecordSet)] = []
  private var positions: [(field: Int, list: PositionList)] = []

  init(_ source: Source, memory: Memory) {
    (self.source, self.memory) = (source, memory)
    switch source {
    case .occurrences(let all): memory.bytes += 8 * all.count
    case .set(let set): memory.bytes += set.byteCount
    }
  }

  /// The number of its occurrences, unless it comes from a saved set.
  var occurrenceCount: Int? { if case .occurrences(let all) = source { all.count } else { nil } }

  func records(in part: Postings.Part) throws -> RecordSet {
    let known =
      switch part {
      case .leading: leading
      case .field(0): title
      case .field(let field): otherFields.first { $0.field == field }?.records
      }
    if let known { return known }
    let records =
      switch source {
      case .occurrences(let all): RecordSet(all[...], in: part)
      case .set(let set): try set.records(in: part)
      }
    // A few occurrences are read again in less time than it takes to keep the answer.
    guard occurrenceCount ?? .max > 4 else { return records }
    switch part {
    case .leading: leading = records
    case .field(0): title = records
    case .field(let field): otherFields.append((field, records))
    }
    memory.bytes += records.byteCount
    return records
  }

  /// Whether it can tell where it stands in a field.
  func hasPositions(inField field: Int) -> Bool {
    if case .set(let set) = source { set.entry.term.savesPositions(inField: field) } else { true }
  }

  /// Where it stands in each record that has it in a field.
  func positions(inField field: Int, from sets: SetTable) throws -> PositionList {
    for known in positions where known.field == field { return known.list }
    let list =
      switch source {
      case .occurrences(let all):
        PositionList(all.filter { $0.field == field }.sorted(), field: field)
      case .set(let set): try sets.positions(of: set, field: field)
      }
    positions.append((field, list))
    memory.bytes += list.bytes.count
    return list
  }

  /// Its occurrences in one field of some records, each moved back by `offset` positions.
  func occurrences(
    inField field: Int, of records: RecordSet, movedBack offset: Int, from sets: SetTable
  ) throws -> [Occurrence] {
    var occurrences: [Occurrence] = []
    occurrences.reserveCapacity(records.count)
    func add(_ record: RecordNumber, _ position: Int) {
      guard position >= offset else { return }
      occurrences.append(Occurrence(record: record, field: field, position: position &- offset))
    }
    if case .occurrences(let all) = source {
      for each in all where each.field == field && records.contains(each.record) {
        add(each.record, each.position)
      }
      occurrences.sort()
      return occurrences
    }
    var reader = PositionList.Reader(try positions(inField: field, from: sets))
    let numbers = records.numbers
    for (record, rank) in try zip(numbers, self.records(in: .field(field)).ranks(of: numbers))
    where rank.isMember {
      reader.forEachPosition(atRank: rank.index) { add(record, $0) }
    }
    return occurrences
  }
}
