import InklingText

/// The few records that have the finished words of a query, analysed and kept in memory.
///
/// Whatever is typed after those words can match no other record. Reading it off these is far
/// cheaper than asking FTS5 again, most of all when it is a common word or a short prefix.
struct Shortlist: Sendable {
  /// What a shortlist is for.
  struct Subject: Hashable, Sendable {
    let words: [QueryWord]
    let excluded: Match
    let filter: SearchFilter
    let fields: [String]?
    let allowsTypos: Bool
  }

  private struct Entry {
    let rank: Rank
    let texts: [(column: Int, matcher: Matcher)]
  }

  static let mostRecords: Int = 48
  private static let mostBytes: Int = 16 << 10

  private var entries: [Entry] = []
  private var byteCount: Int = 0

  /// This list with more records, or `nil` if that makes it too long to be worth reading.
  func adding(_ ranks: [Rank], from snapshot: Snapshot) throws -> Shortlist? {
    let new = ranks.filter { rank in !entries.contains { $0.rank == rank } }
    guard ranks.count <= Self.mostRecords else { return nil }
    var (list, rows) = (self, [(rank: Rank, fields: [UInt8])]())
    for rank in new {
      let fields = try snapshot.connection.record(ranked: rank).fields
      list.byteCount += fields.count
      guard list.byteCount <= Self.mostBytes else { return nil }
      rows.append((rank, fields))
    }
    let layout = snapshot.layout
    for (rank, fields) in rows {
      // A record that does not decode is left to the other paths, which report it.
      guard let values = try? layout.values(from: fields) else { return nil }
      let texts = layout.withAnalyzer { analyzer in
        layout.texts(in: values).map { ($0.column, Matcher(analyzer.analyze($0.text))) }
      }
      list.entries.append(Entry(rank: rank, texts: texts))
    }
    list.entries.sort { $0.rank < $1.rank }
    return list
  }

  /// The standings of the records that have all of some words, in rank order.
  func standings(for words: [Expansion], scope: ColumnScope) -> [Standing] {
    guard !entries.isEmpty else { return [] }
    let readings = words.map(scope.readingsByColumn)
    let marks = words.flatMap(\.word.marks)
    return entries.compactMap { entry in
      var found = [Standing.Word](repeating: Standing.Word(), count: words.count)
      // The last word is the one that the list was not chosen for, so it rules the most out.
      for word in words.indices.reversed() {
        for (number, (column, matcher)) in entry.texts.enumerated() {
          guard let closest = matcher.closest(of: readings[word][column]) else { continue }
          found[word].anywhere = min(found[word].anywhere ?? closest, closest)
          guard column == 0 else { continue }
          found[word].title = min(found[word].title ?? closest, closest)
          guard word == 0, number == 0 else { continue }
          found[word].lead = matcher.closest(of: readings[word][column], onlyAtStart: true)
        }
        guard found[word].anywhere != nil else { return nil }
      }
      let hasMarks = marks.allSatisfy { mark in entry.texts.contains { $0.matcher.has(mark: mark) }
      }
      return Standing(rank: entry.rank, words: found, hasMarks: hasMarks)
    }
  }
}
