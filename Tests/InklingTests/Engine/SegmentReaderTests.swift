import InklingSQLite
import InklingText
import Testing

@testable import Inkling

/// Inkling reads FTS5's pages itself, and must find in them just what FTS5 does.
struct SegmentReaderTests {
  /// Small pages cut postings at every kind of place, and short merges leave segments half used.
  @Test(arguments: [32, 100, 2_020])
  func agreesWithFTS5ThroughWritesAndMerges(pageSize: Int) throws {
    let connection = try Connection(path: ":memory:", access: .create, lockTimeout: .zero)
    try connection.extendFullTextSearch()
    try connection.execute(
      """
      \(TermTable.definition(fieldCount: 3))
      CREATE VIRTUAL TABLE temp.listed USING fts5vocab(main, terms, instance);
      INSERT INTO terms(terms, rank) VALUES ('pgsz', \(pageSize)), ('automerge', 0), ('usermerge', 2);
      """)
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
