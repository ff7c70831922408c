import InklingSQLite
import InklingText
import Testing

@testable import Inkling

/// Inkling reads FTS5's pages itself, and must find in them just what FTS5 does.
struct SegmentReaderTests {
  /// Small pages cut postings at every kind of place, and short merges leave segments half used.
  @Test(arguments: [32, 100, 2_020])
  func agreesWithFTS5ThroughWritesAndMerges(pageSize: Int) throws {
    let connection = try Self.connection(pageSize: pageSize)
    let table = TermTable(connection: connection, fieldCount: 3)
    var (random, stored) = (SeededGenerator(seed: UInt64(pageSize)), [RecordNumber: RecordTerms]())
    var mostSegments = 0
    for _ in 0..<14 {
      try connection.write {
        for record in (0..<60).map({ $0 * $0 * 9 }) as [RecordNumber]
        where Int.random(in: 0..<3, using: &random) == 0 {
          if let old = stored.removeValue(forKey: record) {
            try TermWriter(table).write(old, of: record, isRemoval: true)
          }
          guard Int.random(in: 0..<4, using: &random) > 0 else { continue }
          let new = RecordTerms(columns: (0..<3).map { _ in Self.terms(using: &random) })
          try TermWriter(table).write(new, of: record, isRemoval: false)
          stored[record] = new
        }
      }
      try connection.run("INSERT INTO terms(terms, rank) VALUES ('merge', 3)")
      let (reader, expected) = (try table.reader(), try Self.occurrences(listedBy: connection))
      mostSegments = max(mostSegments, reader.structure.segments.count)
      var scanned: [Key: [Occurrence]] = [:]
      try reader.forEachTerm(in: Term(bytes: [], isPrefix: true)) { scanned[$0] = $1 }
      #expect(scanned == expected)
      for text in ["a", "ab", "b", "bab", "c", String(repeating: "a", count: 18)] {
        for term in [true, false].map({ Term(.word, Key(text.utf8), isPrefix: $0) }) {
          let due = expected.filter {
            term.isPrefix ? $0.key.starts(with: term.bytes) : $0.key == term.bytes
          }
          #expect(try Set(reader.occurrences(of: term)) == Set(due.values.joined()), "\(text)")
        }
      }
    }
    #expect(mostSegments > 1)
  }

  /// The column is the lowest 64-bit number.
  @Test func aColumnThatTheTableLacksIsDamage() throws {
    let (connection, page) = try Self.onePage()
    let term: [UInt8] = [3] + "0wa".utf8
    let postings: [UInt8] = [5, 0x16, 1, 0xC0] + repeatElement(0x80, count: 7) + [0, 2]
    let bytes = [0, 0, 0, UInt8(4 + term.count + postings.count)] + term + postings + [4]
    try connection.run(
      "UPDATE terms_data SET block = ?2 WHERE id = ?1", .integer(page.id), .blob(bytes))
    #expect(throws: SearchError.self) { try Self.count(in: connection) }
  }

  @Test func noChangeToAPageTraps() throws {
    let (connection, page) = try Self.onePage()
    var refusals = 0
    for offset in page.bytes.indices {
      for byte: UInt8 in [0, 1, 0x7F, 0x80, 0xFF] {
        var bytes = page.bytes
        bytes[offset] = byte
        try connection.run(
          "UPDATE terms_data SET block = ?2 WHERE id = ?1", .integer(page.id), .blob(bytes))
        do { _ = try Self.count(in: connection) } catch let error as SearchError
          where error.code == .damaged
        { refusals += 1 }
      }
    }
    #expect(refusals > page.bytes.count)
  }

  private static func connection(pageSize: Int) throws -> Connection {
    let connection = try Connection(path: ":memory:", access: .create, lockTimeout: .zero)
    try connection.extendFullTextSearch()
    try connection.execute(
      """
      \(TermTable.definition(fieldCount: 3))
      CREATE VIRTUAL TABLE temp.listed USING fts5vocab(main, terms, instance);
      INSERT INTO terms(terms, rank) VALUES ('pgsz', \(pageSize)), ('automerge', 0), ('usermerge', 2);
      """)
    return connection
  }

  /// A table whose terms all fit in one page.
  private static func onePage() throws -> (Connection, page: (id: Int64, bytes: [UInt8])) {
    let connection = try connection(pageSize: 2_020)
    var list = TermList()
    for word in ["a", "ab", "abc", "b", "a"] {
      list.append(.word, Key(word.utf8), isAtNextPosition: true)
    }
    try connection.write {
      for record: RecordNumber in [0, 300] {
        try TermWriter(TermTable(connection: connection, fieldCount: 3)).write(
          RecordTerms(columns: [list, TermList(), list]), of: record, isRemoval: false)
      }
    }
    let page = try connection.first("SELECT id, block FROM terms_data WHERE id > 10") {
      ($0.integer(0), $0.bytes(1))
    }
    return (connection, try #require(page))
  }

  private static func count(in connection: Connection) throws -> Int {
    let reader = try TermTable(connection: connection, fieldCount: 3).reader()
    return try ["", "ab", "b"].reduce(0) {
      try $0 + reader.occurrences(of: Term(.word, Key($1.utf8), isPrefix: true)).count
    }
  }

  private static func terms(using random: inout SeededGenerator) -> TermList {
    var list = TermList()
    for _ in 0..<([0, 2, 6, 150].randomElement(using: &random) ?? 0) {
      let start = [0, 0, 0, 17].randomElement(using: &random) ?? 0
      let end = (0..<Int.random(in: 1...3, using: &random)).map { _ in
        UInt8.random(in: 97...98, using: &random)
      }
      list.append(.word, Key(repeating: 97, count: start) + Key(end), isAtNextPosition: true)
    }
    return list
  }

  private static func occurrences(listedBy connection: Connection) throws -> [Key: [Occurrence]] {
    let rows = try connection.all(
      "SELECT term, doc, CAST(substr(col, 2) AS INTEGER), offset FROM listed"
    ) { row in
      let field = Term.column(forField: Int(row.integer(2)), of: 3)
      return (
        row.key(0),
        [
          Occurrence(
            record: RecordNumber(row.integer(1)), field: field, position: Int(row.integer(3)))
        ]
      )
    }
    return Dictionary(rows, uniquingKeysWith: +).mapValues { $0.sorted() }
  }
}
