import Dispatch
import InklingSQLite

/// Adds records to the derived tables and removes them. While SQLite writes one chunk of records,
/// another core analyses the next.
struct Indexer {
  struct Step: Sendable {
    let rank: Rank
    /// The stored fields of a record to remove. Those of a record to add are in its row.
    let retiredFields: [UInt8]?

    var isRemoval: Bool { retiredFields != nil }
  }

  private typealias Chunk = [(step: Step, fields: [UInt8])]

  private struct Built: Sendable {
    let records: [(step: Step, output: TermBuilder.Output)]
    let tally: WordTally
  }

  private static let recordsPerChunk: Int = 512
  private static let bytesPerChunk: Int = 1 << 20
  /// The tally goes to the lexicon when it holds this many words, which bounds its memory.
  private static let largestTally: Int = 350_000

  private let snapshot: Snapshot
  private let builder: Locked<TermBuilder>
  private let insertion: String

  init(_ snapshot: Snapshot) {
    let count = snapshot.layout.textFields.count
    self.snapshot = snapshot
    builder = Locked(TermBuilder(layout: snapshot.layout))
    insertion = """
      INSERT INTO terms(terms, rowid, \(FileFormat.termColumns(textFieldCount: count)))
      VALUES (?\(String(repeating: ", ?", count: count + 2)))
      """
  }

  func run(_ steps: [Step], progress: ProgressHandler?) throws {
    var remaining = steps.sorted {
      ($0.rank, $0.isRemoval ? 0 : 1) < ($1.rank, $1.isRemoval ? 0 : 1)
    }[...]
    var completed = 0
    var built = try Self.build(nextChunk(&remaining), with: builder)
    while !built.records.isEmpty {
      let chunk = try nextChunk(&remaining)
      let next = Locked<Result<Built, any Error>>(.success(Built(records: [], tally: WordTally())))
      let group = DispatchGroup()
      if !chunk.isEmpty {
        DispatchQueue.global(qos: .userInitiated).async(group: group) { [builder] in
          next.withLock { $0 = Result { try Self.build(chunk, with: builder) } }
        }
      }
      try write(built)
      completed += built.records.count
      progress?(IndexProgress(stage: .indexing, completed: completed, total: steps.count))
      group.wait()
      built = try next.withLock { try $0.get() }
    }
    try snapshot.lexicon.apply(builder.withLock { $0.tally })
  }

  private func nextChunk(_ steps: inout ArraySlice<Step>) throws -> Chunk {
    var chunk: Chunk = []
    var size = 0
    while chunk.count < Self.recordsPerChunk, size < Self.bytesPerChunk, let step = steps.popFirst()
    {
      let fields = try step.retiredFields ?? snapshot.connection.record(ranked: step.rank).fields
      chunk.append((step, fields))
      size += fields.count
    }
    return chunk
  }

  private static func build(_ chunk: Chunk, with builder: Locked<TermBuilder>) throws -> Built {
    try builder.withLock { builder in
      let records = try chunk.map { ($0, try builder.build($1, sign: $0.isRemoval ? -1 : 1)) }
      var tally = WordTally()
      if builder.tally.count > largestTally { swap(&tally, &builder.tally) }
      return Built(records: records, tally: tally)
    }
  }

  private func write(_ built: Built) throws {
    let connection = snapshot.connection
    for (step, output) in built.records {
      let rank = SQLValue.integer(step.rank.rawValue)
      let command: SQLValue = step.isRemoval ? .text("delete") : .null
      try connection.withRows(insertion, [command, rank] + output.columns.map(SQLValue.utf8)) {
        _ = try $0.next()
      }
      if step.isRemoval {
        try connection.run("DELETE FROM facets WHERE rank = ?1", rank)
      } else {
        try connection.run("INSERT INTO facets VALUES (?1, ?2)", rank, .blob(output.facets))
      }
    }
    try snapshot.lexicon.apply(built.tally)
  }
}
