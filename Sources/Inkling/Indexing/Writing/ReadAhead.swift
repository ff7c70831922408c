/// Finds records by their ids, and reads ahead while the ids come in the order of the table.
///
/// An app mostly synchronizes its records in the order in which it first wrote them. The next row
/// of a scan costs a quarter of a look-up. Only the record that was found last may be changed while
/// this is in use.
struct ReadAhead {
  /// It reads ahead after this many records in a row, and no more records than have come in a row.
  private static let shortestRun: Int = 8
  private static let mostRecords: Int = 128
  private static let mostBytes: Int = 64 << 10

  private var upcoming: ArraySlice<StoredRecord> = []
  private var nextNumber: RecordNumber = 0
  private var runLength: Int = 0

  /// The record whose id has the very bytes of `id`.
  mutating func record(withExactID id: String, in table: RecordTable) throws -> StoredRecord? {
    if upcoming.isEmpty, runLength >= Self.shortestRun { try read(from: table) }
    if let next = upcoming.popFirst(), next.id.utf8.elementsEqual(id.utf8) {
      (nextNumber, runLength) = (next.number + 1, runLength + 1)
      return next
    }
    let found = try table.record(withExactID: id)
    (upcoming, runLength) = ([], found?.number == nextNumber ? runLength + 1 : 0)
    if let found { nextNumber = found.number + 1 }
    return found
  }

  private mutating func read(from table: RecordTable) throws {
    let wanted = min(runLength, Self.mostRecords)
    var (records, byteCount) = ([StoredRecord](), 0)
    records.reserveCapacity(wanted)
    try table.visitRecords(from: nextNumber) { record in
      records.append(record)
      byteCount += record.bytes.count
      return records.count < wanted && byteCount < Self.mostBytes
    }
    upcoming = records[...]
  }
}
