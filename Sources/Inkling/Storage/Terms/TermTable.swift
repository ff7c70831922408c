import InklingSQLite
import InklingText

/// The FTS5 table: every term of every record, with its positions. A rowid is a record's number.
struct TermTable {
  private static let collecting: String =
    "SELECT 1 FROM terms WHERE terms MATCH ?1 AND \(OccurrenceCollector.function)(terms)"

  let connection: Connection
  let fieldCount: Int

  static func definition(fieldCount: Int) -> String {
    """
    CREATE VIRTUAL TABLE terms USING fts5(
      \(columns(fieldCount)), content = '', columnsize = 0, tokenize = '\(TermTokenizer.name)');
    CREATE VIRTUAL TABLE occurrences USING fts5vocab(terms, instance);
    """
  }

  /// Every place where a term stands, in order.
  func occurrences(of term: Term) throws -> [Occurrence] {

    let expression = term.bytes.withBytes {
      TermTokenizer.expression(for: $0, isPrefix: term.isPrefix && !term.isFullPiece)
    }
    var list = OccurrenceList(capacity: 0)
    try connection.collector.collect {
      try connection.run(Self.collecting, .utf8(expression))
    } expect: {
      list = OccurrenceList(capacity: $0)
    } visit: {
      try list.append(occurrence(of: term.bytes, row: $0, column: $1, offset: Int64($2)))
    }
    return list.take()
  }

  /// Visits, in order, each term that `range` asks for, with the places where it stands.
  func forEachTerm(in range: Term, _ visit: (Key, [Occurrence]) throws -> Void) throws {
    var start = range.bytes
    while let frequent = try forEachRareTerm(in: range, from: start, visit) {
      try visit(frequent, occurrences(of: Term(bytes: frequent, isPrefix: false)))
      // No term has so low a byte.
      start = frequent + [1]
    }
  }

  func removeAll() throws { try connection.run("INSERT INTO terms(terms) VALUES ('delete-all')") }

  /// Has FTS5 check its own structure. That changes nothing, but it counts as a write.
  func verifyStructure() throws {
    try connection.run("INSERT INTO terms(terms) VALUES ('integrity-check')")
  }

  /// Visits terms up to the first frequent one, and returns that. Listing an occurrence takes four
  /// times as long as asking for it, but needs no statement for each term.
  private func forEachRareTerm(
    in range: Term, from start: Key, _ visit: (Key, [Occurrence]) throws -> Void
  ) throws -> Key? {
    let sql = "SELECT term, doc, col, offset FROM occurrences WHERE term >= ?1"
    return try connection.withRows(sql, [.utf8(Array(start))]) { rows in
      var (term, occurrences) = (Key(), OccurrenceList(capacity: 0))
      while try rows.next() {
        let spelling = rows.buffer(0)
        if spelling.count != term.count || Key(spelling) != term {
          guard spelling.starts(with: range.bytes),
            range.isPrefix || spelling.count == range.bytes.count
          else { break }
          guard !spelling.lexicographicallyPrecedes(start) else { throw SearchError.malformedData }
          if !term.isEmpty { try visit(term, occurrences.take()) }
          term = Key(spelling)
        }
        guard occurrences.count < Tuning.mostListedOccurrences else { return term }
        let column = rows.buffer(2).dropFirst().reduce(0) { $0 &* 10 &+ Int($1 & 0xF) }
        try occurrences.append(
          occurrence(of: term, row: rows.integer(1), column: column, offset: rows.integer(3)))
      }
      if !term.isEmpty { try visit(term, occurrences.take()) }
      return nil
    }
  }

  /// Columns are numbered, so a field's name never becomes SQL.
  static func columns(_ count: Int) -> String {
    (0..<count).map { "c\($0)" }.joined(separator: ", ")
  }

  @inline(__always)
  private func occurrence(of term: Key, row: Int64, column: Int, offset: Int64) throws -> Occurrence
  {
    let field = Term.field(of: term, inColumn: column, of: fieldCount)
    guard row >= 0, row < RecordSet.numberLimit, field >= 0, field < fieldCount else {
      throw SearchError.malformedData
    }
    return Occurrence(
      record: RecordNumber(row), field: field, position: Int(truncatingIfNeeded: offset))
  }
}

/// Puts what FTS5 reports in order. Its columns are not in the order of the fields, and it repeats
/// a position at which two spellings of a word have the same term.
private struct OccurrenceList {
  private var occurrences: [Occurrence] = []
  private var startOfRecord: Int = 0
  private var isRecordInOrder: Bool = true

  init(capacity: Int) { occurrences.reserveCapacity(capacity) }

  var count: Int { occurrences.count }

  @inline(__always)
  mutating func append(_ next: Occurrence) throws {
    if let last = occurrences.last {
      guard next != last else { return }
      guard next.record >= last.record else { throw SearchError.malformedData }
      if next.record != last.record { endRecord() } else if next < last { isRecordInOrder = false }
    }
    occurrences.append(next)
  }

  mutating func take() -> [Occurrence] {
    endRecord()
    startOfRecord = 0
    return exchange(&occurrences, with: [])
  }

  @inline(__always)
  private mutating func endRecord() {
    if !isRecordInOrder {
      occurrences.withUnsafeMutableBufferPointer { [startOfRecord] in
        var own = UnsafeMutableBufferPointer(rebasing: $0[startOfRecord...])
        own.sort()
      }
    }
    (startOfRecord, isRecordInOrder) = (occurrences.count, true)
  }
}
