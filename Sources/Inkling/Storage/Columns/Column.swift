/// Reads one column in one state of an index. It loads only the chunks that are asked for, and
/// shares them with other readers and with later states.
final class Column<Chunk: ColumnChunk> {
  /// What is known of a column in some state.
  struct Contents: Sendable {
    /// For each chunk, a random number that changes whenever it is written, or `nil` if it is absent.
    var versions: [Int64?] = []
    var chunks: [Chunk?] = []
  }

  let id: ColumnID<Chunk>
  let reader: ColumnReader
  private(set) var contents: Contents
  private var hasLoaded: Bool = false

  init(_ id: ColumnID<Chunk>, from reader: ColumnReader) throws {
    (self.id, self.reader) = (id, reader)
    contents = try reader.cache.value(for: .column(id.rawValue), version: reader.generation) {
      (earlier: Contents?) in
      let versions = try reader.table.versions(of: id)
      var chunks = [Chunk?](repeating: nil, count: versions.count)
      if let earlier {
        for (index, (old, new)) in zip(earlier.versions, versions).enumerated() where old == new {
          chunks[index] = earlier.chunks[index]
        }
      }
      return Contents(versions: versions, chunks: chunks)
    }
  }

  deinit {
    guard hasLoaded else { return }
    reader.cache.set(contents, for: .column(id.rawValue), version: reader.generation)
  }

  /// Visits some records a chunk at a time. Cancelling the task stops it.
  @inline(__always)
  func forEachChunk(
    of records: RecordSet,
    _ visit: (Chunk, _ members: UnsafeBufferPointer<RecordNumber>) throws -> Void
  ) throws {
    var visited = 0
    try records.forEachRun(ofBits: Chunk.bits) { index, members in
      if visited % 16 == 0 { try reader.table.connection.checkCancellation() }
      visited += 1
      try visit(chunk(at: index), members)
    }
  }

  func chunk(at index: Int) throws -> Chunk {
    guard index < contents.chunks.count else { throw SearchError.missingColumn }
    if let chunk = contents.chunks[index] { return chunk }
    guard let chunk = try reader.table.chunk(index, of: id) else {
      throw SearchError.missingColumn
    }
    (contents.chunks[index], hasLoaded) = (chunk, true)
    return chunk
  }
}

extension Column where Chunk == IntegerChunk {
  /// Visits some records in rising order, each with its value.
  @inline(__always)
  func forEachValue(of records: RecordSet, _ visit: (RecordNumber, Int64) -> Void) throws {
    try forEachChunk(of: records) { chunk, members in
      try chunk.values.withView { values in
        guard Chunk.place(of: members[members.count - 1]) < values.count else {
          throw SearchError.missingColumn
        }
        for record in members { visit(record, values[Chunk.place(of: record)]) }
      }
    }
  }

  /// A plain value for each of some records, in rising order of the records.
  @inline(__always)
  func map<Value: BitwiseCopyable>(_ records: RecordSet, to value: (RecordNumber, Int64) -> Value)
    throws -> [Value]
  {
    try Array(unsafeUninitializedCapacity: records.count) { values, count in
      var written = 0
      try forEachValue(of: records) {
        values[written] = value($0, $1)
        written &+= 1
      }
      count = written
    }
  }
}
