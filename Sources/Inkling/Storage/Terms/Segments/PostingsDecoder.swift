/// Decodes the postings of one term. It keeps its place in a record, which may go on in the next page.
struct PostingsDecoder {
  private var row: Int64 = 0
  private var isWanted: Bool = false
  private var bytesLeft: Int = 0
  private var column: Int64 = 0
  private var position: Int64 = 0
  private var isAtColumn: Bool = false

  init() {}

  private init(row: Int64, isWanted: Bool, bytesLeft: Int) {
    (self.row, self.isWanted, self.bytesLeft) = (row, isWanted, bytesLeft)
  }

  /// Reads as much of a term's postings as one page has.
  @inline(__always)
  mutating func read(
    _ bytes: UnsafeBufferPointer<UInt8>, wants: (Int64) throws -> Bool,
    visit: (Int64, Int64, Int64) throws -> Void
  ) throws {
    // The first rowid of a term or of a page is whole, and the others are distances.
    var (entry, offset, lastRow) = (self, 0, Int64(0))
    defer { self = entry }
    while offset < bytes.count {
      if entry.bytesLeft <= 0 {
        lastRow &+= try bytes.sqliteVarint(at: &offset, before: bytes.count)
        let size = try bytes.sqliteVarint(at: &offset, before: bytes.count) >> 1
        entry = PostingsDecoder(
          row: lastRow, isWanted: try wants(lastRow),
          bytesLeft: max(0, Int(truncatingIfNeeded: size)))
      }
      let stop = offset &+ min(entry.bytesLeft, bytes.count &- offset)
      entry.bytesLeft &-= stop &- offset
      while entry.isWanted, offset < stop {
        // A 1 says that a column's number follows. Any other is 2 more than a distance.
        let number = try bytes.sqliteVarint(at: &offset, before: stop)
        if entry.isAtColumn {
          (entry.column, entry.position, entry.isAtColumn) = (number, 0, false)
        } else if number == 1 {
          entry.isAtColumn = true
        } else {
          entry.position &+= number &- 2
          try visit(entry.row, entry.column, entry.position)
        }
      }
      offset = stop
    }
  }
}
