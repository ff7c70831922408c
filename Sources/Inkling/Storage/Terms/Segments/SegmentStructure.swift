import InklingSQLite

/// The segments of the full-text table, from FTS5's structure record.
///
/// The record has a cookie of four bytes and then varints: the numbers of levels, of segments and of
/// writes, and for each level the segments being merged, all its segments, and three for each.
struct SegmentStructure: Sendable {
  /// A sorted run of terms with their postings.
  struct Segment {
    let id: Int64
    let pages: ClosedRange<Int64>
  }

  /// The newest first. What a segment says of a term in a record overrides what older ones say.
  private(set) var segments: [Segment] = []
  /// The number of levels, with the empty ones.
  private(set) var levelCount: Int = 0
  private(set) var highestLevelInUse: Int = 0

  init(on connection: Connection) throws {
    let bytes =
      try connection.first("SELECT block FROM terms_data WHERE id = 10") { $0.bytes(0) } ?? []
    var offset = 4
    func next(below limit: Int64 = 1 << 31) throws -> Int64 {
      let number = try bytes.sqliteVarint(at: &offset, before: bytes.count)
      guard (0..<limit).contains(number) else { throw SearchError.malformedData }
      return number
    }
    levelCount = Int(try next())
    _ = (try next(), try next(below: .max))
    for level in 0..<levelCount {
      _ = try next()
      let newest = segments.count
      for _ in 0..<(try next()) {
        let (id, first, last) = (try next(below: 1 << 16), try next(), try next())
        highestLevelInUse = level
        // A merge that is under way may have used a segment up, or not have begun one yet.
        if first > 0, first <= last {
          segments.insert(Segment(id: id, pages: first...last), at: newest)
        }
      }
    }
  }
}

extension RandomAccessCollection<UInt8> where Index == Int {
  /// Reads one of SQLite's varints, which have their highest seven bits first and eight in the ninth
  /// byte. `end` must be within the bytes.
  @inline(__always)
  func sqliteVarint(at offset: inout Int, before end: Int) throws -> Int64 {
    if offset < end, self[offset] < 0x80 {
      offset &+= 1
      return Int64(self[offset &- 1])
    }
    var (number, length): (Int64, Int) = (0, 0)
    while offset < end {
      let byte = Int64(self[offset])
      (offset, length) = (offset &+ 1, length &+ 1)
      if length == 9 { return number &<< 8 | byte }
      number = number &<< 7 | byte & 0x7F
      if byte < 0x80 { return number }
    }
    throw SearchError.malformedData
  }
}
