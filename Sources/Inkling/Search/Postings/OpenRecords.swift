import InklingText

/// Some records with their terms derived again. What they have is then known without the index.
final class OpenRecords {
  private struct Entry {
    /// The term's first bytes, which tell it from nearly all others in one comparison.
    let start: UInt64
    let term: Range<Int32>
    let occurrence: Occurrence
  }

  private(set) var records: RecordSet = RecordSet()
  /// What has been found among them. It starts over when more are added.
  private(set) var cache: TermCache = TermCache()
  private var entries: [Entry] = []
  private var letters: [UInt8] = []

  /// How many terms they have in all.
  var termCount: Int { entries.count }

  func add(_ more: RecordSet, from table: RecordTable) throws {
    let new = try more.subtracting(records).numbers.map { ($0, try table.record($0).values()) }
    table.layout.withAnalyzer { analyzer in
      var builder = TermBuilder(layout: table.layout, analyzer: analyzer)
      for (record, values) in new {
        builder.build(values, for: .reading).forEachTerm(of: record) { term, occurrence in
          let range = Int32(clamping: letters.count)..<Int32(clamping: letters.count + term.count)
          entries.append(Entry(start: Self.start(of: term), term: range, occurrence: occurrence))
          letters += term
        }
      }
      analyzer = builder.analyzer
    }
    (records, cache) = (records.union(more), TermCache())
  }

  func postings(of term: Term) -> TermPostings {
    let postings = cache.terms[term] ?? cache.postings(.occurrences(occurrences(of: term)))
    cache.terms[term] = postings
    return postings
  }

  /// Every place where a term stands.
  private func occurrences(of wanted: Term) -> [Occurrence] {
    let (start, length) = (Self.start(of: wanted.bytes), wanted.bytes.count)
    let mask: UInt64 = ~(.max << (8 * length))
    var found: [Occurrence] = []
    for entry in entries where entry.start & mask == start {
      let term = letters[Int(entry.term.lowerBound)..<Int(entry.term.upperBound)]
      guard wanted.isPrefix || term.count == length, term.starts(with: wanted.bytes) else {
        continue
      }
      found.append(entry.occurrence)
    }
    return found
  }

  private static func start(of term: some BidirectionalCollection<UInt8>) -> UInt64 {
    term.prefix(8).reversed().reduce(0) { $0 &<< 8 | UInt64($1) }
  }
}
