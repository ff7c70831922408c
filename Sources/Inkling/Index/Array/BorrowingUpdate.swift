/// Indexes an array's fields, and stores no records. A row is known by its values, so it needs no
/// id, and a row that only moves is not written.
struct BorrowingUpdate: RowUpdate {
  let table: RowTable
  private let numbers: [RecordNumber?]
  private let changes: [BorrowedRecords.Change]

  @concurrent
  init(to table: RowTable, from earlier: IndexedRows?) async {
    var numbers = [RecordNumber?](repeating: nil, count: table.count)
    var unused = earlier?.numbers ?? []
    let taken = RecordSet(unsorted: unused.compactMap(\.self))
    if let earlier {
      numbers = table.sources(in: earlier.table).map { $0.flatMap { unused[$0].take() } }
    }

    // New rows first take the numbers of those that have gone, which keeps the numbers dense.
    var freed = unused.compactMap(\.self)
    var (changes, next) = ([BorrowedRecords.Change](), RecordNumber(0))
    for row in numbers.indices where numbers[row] == nil {
      let values = Array(table[row])
      guard BorrowedRecords.canHold(values) else { continue }
      let number = freed.popLast() ?? taken.firstAbsent(from: next)
      if !taken.contains(number) { next = number + 1 }
      numbers[row] = number
      changes.append((number, values))
    }
    changes += freed.map { ($0, nil) }
    (self.table, self.numbers) = (table, numbers)
    self.changes = changes.sorted { $0.number < $1.number }
  }

  var changeCount: Int { changes.count }

  func write(to database: Database, opener: Opener) throws -> [RecordNumber?] {
    try database.commit(BorrowedBatch(changes: changes))
    return numbers
  }
}
