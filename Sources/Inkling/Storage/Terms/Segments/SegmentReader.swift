import InklingSQLite
import InklingText

/// Reads where terms stand from the pages of the full-text table.
///
/// FTS5 writes, merges and checks those pages. Its own queries would give the same, but they take
/// thirty allocations to begin, and they sort all the postings of a prefix, which no set needs.
struct SegmentReader {
  let connection: Connection
  let fieldCount: Int
  let structure: SegmentStructure

  /// The places where a term stands, in no order and perhaps with repeats.
  func occurrences(of term: Term) throws -> [Occurrence] {
    var found: [Occurrence] = []
    try scan(term) { occurrence in
      if found.isEmpty { found.reserveCapacity(term.isPrefix ? 120 : 12) }
      found.append(occurrence)
    }
    return found
  }

  /// The same within some records. It may leave out the places that are not `wanted`.
  func occurrences(of term: Term, among records: RecordSet, wanted: OccurrenceFilter?) throws
    -> [Occurrence]
  {
    var found: [Occurrence] = []
    let members = Bitmap(sorted: records.numbers)
    func isMember(_ row: Int64) -> Bool { members.contains(RecordNumber(truncatingIfNeeded: row)) }
    try scan(term, rows: isMember) {
      if wanted?.mayContain($0) ?? true { found.append($0) }
    }
    return found
  }

  /// Visits, in order, each term that `range` asks for, with the places where it stands in order.
  func forEachTerm(in range: Term, _ visit: (Key, [Occurrence]) throws -> Void) throws {
    var (found, isSorted) = ([Occurrence](), true)
    try scan(range) { occurrence in
      // FTS5 repeats a position at which two spellings of a word have the same term.
      guard occurrence != found.last else { return }
      isSorted = isSorted && found.last.map { $0 < occurrence } ?? true
      found.append(occurrence)
    } afterTerm: { term in
      if !isSorted { found.sort() }
      if !found.isEmpty { try visit(term, found) }
      found.removeAll(keepingCapacity: true)
      isSorted = true
    }
  }

  @inline(__always)
  private func scan(
    _ range: Term, rows isWanted: (Int64) -> Bool = { _ in true }, visit: (Occurrence) -> Void,
    afterTerm: (Key) throws -> Void = { _ in }
  ) throws {
    var cursors = try structure.segments.map {
      try SegmentCursor(in: $0, from: range.bytes, on: connection)
    }
    while let (term, newest, oldest) = Self.lowestTerm(of: cursors),
      range.isPrefix ? term.starts(with: range.bytes) : term == range.bytes
    {
      let ownField = Term.field(namedBy: term)
      // The rows that newer segments have spoken for.
      var settled: [Int64] = []
      for index in newest...oldest where index == newest || cursors[index].term == term {
        var next = 0
        let newer = settled.count
        try cursors[index].readPostings { row in
          while next < newer, settled[next] < row { next &+= 1 }
          guard next == newer || settled[next] != row else { return false }
          if index != oldest { settled.append(row) }
          return isWanted(row)
        } visit: { row, column, position in
          let field =
            ownField ?? Term.column(forField: Int(truncatingIfNeeded: column), of: fieldCount)
          guard row >= 0, row < RecordSet.numberLimit, field >= 0, field < fieldCount else {
            throw SearchError.malformedData
          }
          visit(
            Occurrence(
              record: RecordNumber(truncatingIfNeeded: row), field: field,
              position: Int(truncatingIfNeeded: position)))
        }
        if newer > 0, settled.count > newer { settled.sort() }
      }
      try afterTerm(term)
      guard range.isPrefix else { break }
    }
  }

  /// The lowest term, and the first and the last cursor that is at it.
  @inline(__always)
  private static func lowestTerm(of cursors: [SegmentCursor]) -> (
    term: Key, newest: Int, oldest: Int
  )? {
    var lowest: (term: Key, newest: Int, oldest: Int)?
    for index in cursors.indices {
      guard let term = cursors[index].term else { continue }
      guard let known = lowest?.term, known <= term else {
        lowest = (term, index, index)
        continue
      }
      if known == term { lowest?.oldest = index }
    }
    return lowest
  }
}
