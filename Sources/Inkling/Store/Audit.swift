import InklingSQLite

/// Compares the derived tables of an index with what its records say that they should hold.
///
/// Each side is reduced to a sum of digests, so the order of rows does not matter and memory stays
/// small.
struct Audit {
  private struct Sums {
    var terms: Int64 = 0
    var words: Int64 = 0
    var facets: Int64 = 0
    var lengths: Int64 = 0
    var records: Int = 0
  }

  private static let mostListed: Int = 20

  private let snapshot: Snapshot
  private var problems: [String] = []

  private var connection: Connection { snapshot.connection }

  /// What is wrong with an index, in words.
  static func problems(in database: Database) throws -> [String] {
    let connection = database.connection
    connection.forgetCachedPages()
    guard database.isWritable else {
      return try database.read { try problems(in: $0, canWrite: false) }
    }
    try connection.beginWriting()
    defer { connection.rollBack() }
    return try connection.cancellable(.anywhere) {
      try problems(in: database.snapshot(), canWrite: true)
    }
  }

  private static func problems(in snapshot: Snapshot, canWrite: Bool) throws -> [String] {
    var audit = Audit(snapshot: snapshot)
    try audit.attempt("The file") { audit in
      let found = try audit.connection.all("PRAGMA integrity_check(\(mostListed))") { $0.text(0) }
      audit.problems += found.filter { $0 != "ok" }.map { "The file is damaged: \($0)" }
    }
    var expected: Sums?
    try audit.attempt("The records") { expected = try $0.deriveSums() }
    guard let expected else { return audit.problems }
    try audit.compare("The count of records") { _ in expected.records == snapshot.recordCount }
    try audit.compare("The lexicon") { try $0.sumOfWords() == expected.words }
    try audit.compare("The table of facets") { try $0.sumOfFacets() == expected.facets }
    try audit.compare("The table of lengths") { try $0.sumOfLengths() == expected.lengths }
    try audit.compare("The full-text index") { audit in
      // This changes nothing, but FTS5 takes it as a write.
      if canWrite {
        try audit.connection.run("INSERT INTO terms(terms) VALUES ('integrity-check')")
      }
      return try audit.sumOfTerms() == expected.terms
    }
    return audit.problems
  }

  private mutating func attempt(_ part: String, _ body: (inout Audit) throws -> Void) throws {
    do {
      try body(&self)
    } catch let error as SQLiteError where error.cause != .busy && error.cause != .full {
      problems.append("\(part) cannot be read: \(error.message).")
    } catch let error as SearchError where error.code == .damaged {
      problems.append("\(part) cannot be decoded.")
    }
  }

  private mutating func compare(_ part: String, isSound: (Audit) throws -> Bool) throws {
    try attempt(part) {
      if try !isSound($0) { $0.problems.append("\(part) does not agree with the records.") }
    }
  }

  private mutating func deriveSums() throws -> Sums {
    var sums = Sums()
    var builder = TermBuilder(layout: snapshot.layout)
    try connection.scanRecords { serial, record in
      sums.records += 1
      guard serial == record.rank.serial, (try? record.allFields(in: snapshot.layout)) != nil else {
        if problems.count < Self.mostListed { problems.append("Record “\(record.id)” is damaged.") }
        return
      }
      let output = try builder.build(record.fields, sign: 1)
      let lengths = output.columns.flatMap(TermTokenizer.storedLength(of:))
      sums.lengths &+= Digest(lengths).mixing(record.rank.rawValue).value
      sums.facets &+= Digest(output.facets).mixing(record.rank.rawValue).value
      for (column, list) in output.columns.enumerated() {
        for term in list.split(whereSeparator: { $0 <= TermTokenizer.samePosition }) {
          sums.terms &+= Digest(term).mixing(record.rank.rawValue).mixing(Int64(column)).value
        }
      }
      sums.words &+= Self.sum(of: builder.tally.entries)
      builder.tally = WordTally()
    }
    return sums
  }

  private func sumOfWords() throws -> Int64 {
    try snapshot.lexicon.blocks(startingWith: []).reduce(0) { try $0 &+ Self.sum(of: $1.entries()) }
  }

  private func sumOfFacets() throws -> Int64 {
    try sum("SELECT facets, rank FROM facets") { Digest($0.bytes(0)).mixing($0.integer(1)) }
  }

  /// FTS5 keeps each record's length for ranking by relevance, and does not check that table itself.
  private func sumOfLengths() throws -> Int64 {
    try sum("SELECT sz, id FROM terms_docsize") { Digest($0.bytes(0)).mixing($0.integer(1)) }
  }

  private func sumOfTerms() throws -> Int64 {
    try connection.execute(
      "CREATE VIRTUAL TABLE IF NOT EXISTS temp.instances USING fts5vocab(main, terms, instance)")
    return try sum("SELECT term, doc, substr(col, 2) FROM temp.instances") {
      Digest($0.bytes(0)).mixing($0.integer(1)).mixing($0.integer(2))
    }
  }

  private func sum(_ sql: String, digest: (Statement) -> Digest) throws -> Int64 {
    try connection.withRows(sql) { rows in
      var sum: Int64 = 0
      while try rows.next() { sum &+= digest(rows).value }
      return sum
    }
  }

  private static func sum(of entries: [LexiconEntry]) -> Int64 {
    entries.reduce(0) { sum, entry in
      let digest = Digest(entry.key)
      return sum &+ digest.mixing(1).value &* Int64(entry.counts.title)
        &+ digest.mixing(2).value &* Int64(entry.counts.rest)
    }
  }
}
