/// An array as it was at one moment. Its fields are read once, when they are first needed.
@MainActor
final class ArrayVersion<Record> {
  let records: [Record]
  /// A later version has a higher number.
  let number: Int
  private let reader: RowReader<Record>
  private var reading: Task<RowTable, any Error>?

  init(_ records: [Record], number: Int, reader: RowReader<Record>) {
    (self.records, self.number, self.reader) = (records, number, reader)
  }

  deinit { reading?.cancel() }

  func table() async throws -> RowTable {
    let task = reading ?? Task { [reader, records] in try await reader.table(of: records) }
    reading = task
    return try await task.sharedValue
  }
}
