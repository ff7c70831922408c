/// The next records of a long write, as many as are handed to the writer at a time.
struct DraftChunk: Sendable {
  private(set) var changes: [Change] = []
  /// Whether there are no records after these.
  private(set) var isLast: Bool = false
  private var byteCount: Int = 0
  private let isUnbounded: Bool

  /// An unbounded chunk takes all the records that there are.
  init(isUnbounded: Bool = false) { self.isUnbounded = isUnbounded }

  var hasRoom: Bool {
    !isLast
      && (isUnbounded || changes.count < Tuning.recordsPerChunk && byteCount < Tuning.bytesPerChunk)
  }

  /// Adds a record with its approximate size in memory. `nil` marks the end of the records.
  mutating func add(_ next: (draft: Draft, size: Int)?) {
    guard let next else {
      isLast = true
      return
    }
    changes.append(.upsert(next.draft))
    byteCount += next.size
  }
}
