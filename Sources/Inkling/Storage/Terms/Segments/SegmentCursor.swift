import InklingSQLite
import InklingText

/// Steps through the terms of one of FTS5's segments, whose layout SQLite documents.
///
/// A page has a header of four bytes, then terms and their postings, and then a footer with the
/// distance from each term to the next. A term is stored as what it adds to the one before. Its
/// postings are a rowid and a list of positions for each record, and may run on into later pages.
struct SegmentCursor {
  /// FTS5 puts this byte before each term.
  private static let lead: UInt8 = UInt8(ascii: "0")

  /// The term whose postings come next, or `nil` after the last.
  private(set) var term: Key?
  private let connection: Connection
  private let segment: SegmentStructure.Segment
  private var pageNumber: Int64 = 0
  private var page: [UInt8] = []
  private var offset: Int = 0
  /// Where the page's footer begins, and where its next entry is.
  private var end: Int = 0
  private var footer: Int = 0
  /// Where the next term begins, or `end` if the page has no more.
  private var nextTerm: Int = 0
  private var isFirstTermOfPage: Bool = true

  /// A cursor at the first term that does not come before `start`.
  init(in segment: SegmentStructure.Segment, from start: Key, on connection: Connection) throws {
    (self.segment, self.connection) = (segment, connection)
    let sql = """
      SELECT id, block FROM terms_data WHERE id = (?1 << 37) + max(?2, ifnull(
        (SELECT pgno >> 1 FROM terms_idx WHERE segid = ?1 AND term <= ?3 ORDER BY term DESC LIMIT 1), 0))
      """
    let first = try connection.first(
      sql, .integer(segment.id), .integer(segment.pages.lowerBound),
      .key(Key(CollectionOfOne(Self.lead)) + start)
    ) {
      ($0.integer(0) & 0x7FFF_FFFF, $0.bytes(1))
    }
    guard let first else { throw SearchError.malformedData }
    try open(first.1, number: first.0)
    try seek(start)
  }

  /// Visits the term's records in rising order, and moves on to the next term. `wants` says whether
  /// a record's positions are to be visited. A record without any has been removed.
  @inline(__always)
  mutating func readPostings(
    wants: (_ row: Int64) throws -> Bool,
    visit: (_ row: Int64, _ column: Int64, _ position: Int64) throws -> Void
  ) throws {
    var decoder = PostingsDecoder()
    while true {
      try page.withUnsafeBufferPointer { [offset, nextTerm] page in
        try decoder.read(
          UnsafeBufferPointer(rebasing: page[offset..<nextTerm]), wants: wants, visit: visit)
      }
      guard nextTerm == end else { return try readTerm() }
      guard try turnPage() else {
        term = nil
        return
      }
    }
  }

  /// It spells out only the terms that may be the one. A term that shares more with the one before
  /// than `start` does is still too low.
  private mutating func seek(_ start: Key) throws {
    var agreed = 0
    while true {
      while nextTerm == end {
        guard try turnPage() else {
          term = nil
          return
        }
      }
      if !isFirstTermOfPage { skipTerms(sharingMoreThan: agreed &+ 1) }
      let (shared, rest) = try skipTerm()
      guard shared <= agreed else { continue }
      var found = start.part(upTo: shared)
      for index in rest { found.append(page[index]) }
      guard found < start else {
        term = found
        return
      }
      agreed = found.sharedCount(with: start)
    }
  }

  /// Passes quickly over terms, as long as each is short and another follows it on the page.
  private mutating func skipTerms(sharingMoreThan count: Int) {
    var (start, entry) = (nextTerm, footer)
    page.withUnsafeBufferPointer { [end] page in
      while entry < page.count, page[start] < 0x80, Int(page[start]) > count,
        case let distance = Int(page[entry]), distance > 0, distance < min(0x80, end &- start)
      {
        (start, entry) = (start &+ distance, entry &+ 1)
      }
    }
    (nextTerm, footer) = (start, entry)
  }

  private mutating func readTerm() throws {
    let (shared, rest) = try skipTerm()
    guard let last = term, shared <= last.count else { throw SearchError.malformedData }
    var next = last.part(upTo: shared)
    for index in rest { next.append(page[index]) }
    guard last < next else { throw SearchError.malformedData }
    term = next
  }

  /// Moves to the postings of the page's next term. Returns how much that shares with the term
  /// before, and where the rest is, both without the ``lead``.
  @inline(__always)
  private mutating func skipTerm() throws -> (shared: Int, rest: Range<Int>) {
    offset = nextTerm
    try findNextTerm(after: nextTerm)
    let shared = try isFirstTermOfPage ? 0 : page.sqliteVarint(at: &offset, before: nextTerm)
    let length = try page.sqliteVarint(at: &offset, before: nextTerm)
    guard length > 0, length <= nextTerm &- offset, (0...Int64(Int32.max)).contains(shared) else {
      throw SearchError.malformedData
    }
    let rest = offset &+ (shared == 0 ? 1 : 0)..<offset &+ Int(length)
    (offset, isFirstTermOfPage) = (rest.upperBound, false)
    return (max(0, Int(shared) &- 1), rest)
  }

  @inline(__always)
  private mutating func findNextTerm(after last: Int) throws {
    guard footer < page.count else {
      nextTerm = end
      return
    }
    let distance = try page.sqliteVarint(at: &footer, before: page.count)
    guard distance > 0, distance < end &- last else { throw SearchError.malformedData }
    nextTerm = last &+ Int(distance)
  }

  /// Returns false at the end of the segment.
  private mutating func turnPage() throws -> Bool {
    guard pageNumber < segment.pages.upperBound else { return false }
    let sql = "SELECT block FROM terms_data WHERE id = ?1"
    let next = try connection.first(sql, .integer(segment.id << 37 + pageNumber + 1)) {
      $0.bytes(0)
    }
    try open(next ?? [], number: pageNumber + 1)
    return true
  }

  private mutating func open(_ bytes: [UInt8], number: Int64) throws {
    end = bytes.count >= 4 ? Int(bytes[2]) << 8 | Int(bytes[3]) : 0
    guard end >= 4, end <= bytes.count else { throw SearchError.malformedData }
    (page, pageNumber, offset, footer, isFirstTermOfPage) = (bytes, number, 4, end, true)
    try findNextTerm(after: 0)
    guard nextTerm >= 4 else { throw SearchError.malformedData }
  }
}
