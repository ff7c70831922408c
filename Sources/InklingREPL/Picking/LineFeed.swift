import Inkling

/// Indexes lines in memory as they arrive, a few at a time, so that searches get their turns.
actor LineFeed {
  /// How far the feed has come.
  struct Progress: Sendable, Hashable {
    var arrived: Int = 0
    var indexed: Int = 0
    var isInputOver: Bool = false
  }

  /// A search waits for the batch that is being written, so this bounds a keystroke's delay.
  private static let linesPerBatch: Int = 200
  /// Only this many bytes of a line are indexed, which keeps a huge line, as in a minified file,
  /// cheap.
  private static let searchedBytes: Int = 4_096

  nonisolated let index: SearchIndex<SearchDocument> = .inMemory(schema: [
    .text("line"), .boost("line order"),
  ])
  /// Ends with an error if the input or the index fails.
  nonisolated let progress: AsyncThrowingStream<Progress, any Error>

  private let reporter: AsyncThrowingStream<Progress, any Error>.Continuation
  private var backlog: Backlog = Backlog()
  private var isInputOver: Bool = false
  private var preferredText: String = ""
  private var indexing: Task<Void, Never>?
  private var isStopped: Bool = false

  init() {
    (progress, reporter) = AsyncThrowingStream.makeStream(bufferingPolicy: .bufferingNewest(1))
  }

  /// Takes in batches of lines, until they end or the task is cancelled.
  func read(_ input: AsyncThrowingStream<[[UInt8]], any Error>) async {
    do {
      for try await lines in input {
        backlog.append(lines.filter { !$0.isEmpty })
        report()
        keepIndexing()
      }
      isInputOver = true
      report()
    } catch {
      reporter.finish(throwing: error)
    }
  }

  /// Moves the lines that are likely to match `text` to the front of the queue.
  func prefer(_ text: String) {
    guard text != preferredText else { return }
    preferredText = text
    backlog.prefer(text)
  }

  /// Stops indexing, once the batch under way is in.
  func stop() async {
    isStopped = true
    _ = await indexing?.result
  }

  /// The first hit for a query among the lines that have arrived, whether they are indexed or not.
  ///
  /// - Parameter isThorough: Whether to index the lines that lack the typed words too, if no hit is
  ///   found without them. They may match with a typo or in another spelling.
  func firstHit(for query: SearchQuery, isThorough: Bool) async throws -> SearchHit<SearchDocument>?
  {
    await stop()
    prefer(query.text)
    try await add(backlog.takePreferred(Self.linesPerBatch))
    while true {
      if let hit = try await index.search(query).hits.first { return hit }
      let positions = isThorough ? backlog.take(Self.linesPerBatch * 10) : []
      if positions.isEmpty { return nil }
      try await add(positions)
    }
  }

  /// The line of a hit, byte for byte.
  func line(for hit: SearchHit<SearchDocument>) -> [UInt8]? {
    Int(hit.id).map { backlog.lines[$0] }
  }

  private func keepIndexing() {
    guard indexing == nil else { return }
    indexing = Task(priority: .utility) {
      defer { indexing = nil }
      do {
        while !isStopped, case let positions = backlog.take(Self.linesPerBatch), !positions.isEmpty
        {
          try await add(positions)
        }
      } catch {
        reporter.finish(throwing: error)
      }
    }
  }

  private func add(_ positions: [Int]) async throws {
    let documents = positions.map { position in
      let text = String(decoding: backlog.lines[position].prefix(Self.searchedBytes), as: UTF8.self)
      return SearchDocument(
        id: String(position),
        fields: ["line": .text(text), "line order": .integer(-Int64(position))])
    }
    try await index.upsert(documents)
    report()
  }

  private func report() {
    reporter.yield(
      Progress(arrived: backlog.lines.count, indexed: backlog.takenCount, isInputOver: isInputOver))
  }
}
