import InklingText

/// The few records that have the first words of a query, analysed and kept in memory.
///
/// Whatever is typed after those words can match no other record. Reading it off these is far
/// cheaper than asking FTS5 again, most of all when it is a common word or a short prefix. Where
/// the words alone leave too many, a list holds just those that also have the start of the next.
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
  private var unloaded: [Rank]
  private var byteCount: Int = 0
  /// The readings of the next word whose records are all here, or `nil` for any reading.
  private var covered: [Candidate]?

  init(_ ranks: [Rank], covering candidates: [Candidate]?) {
    (unloaded, covered) = (ranks, candidates)
  }

  /// Whether the list has the records in which the next word is as typed.
  func suits(_ next: Expansion) -> Bool { next.candidates(upTo: .asTyped).allSatisfy(covers) }

  /// Whether the list has every record that a reading of the next word finds.
  func covers(_ candidate: Candidate) -> Bool {
    !candidate.isJoin && covered?.contains { $0.covers(candidate) } != false
  }

  mutating func add(_ ranks: [Rank], covering candidates: [Candidate]) {
    // A list that was cut short is incomplete, and stays too long to load.
    let isComplete = ranks.count <= Self.mostRecords
    unloaded += isComplete ? ranks.filter { rank in !entries.contains { $0.rank == rank } } : ranks
    covered? += candidates.filter { !$0.isJoin }
  }

  /// Reads and analyses the records. Returns false if they are too many to be worth it.
  mutating func load(from snapshot: Snapshot) throws -> Bool {
    guard unloaded.count <= Self.mostRecords else { return false }
    guard !unloaded.isEmpty else { return true }
    var rows: [(rank: Rank, fields: [UInt8])] = []
    for rank in unloaded {
      let fields = try snapshot.connection.record(ranked: rank).fields
      byteCount += fields.count
      guard byteCount <= Self.mostBytes else { return false }
      rows.append((rank, fields))
    }
    let layout = snapshot.layout
    for (rank, fields) in rows {
      // A record that does not decode is left to the other paths, which report it.
      guard let values = try? layout.values(from: fields) else { return false }
      let texts = layout.withAnalyzer { analyzer in
        layout.texts(in: values).map { ($0.column, Matcher(analyzer.analyze($0.text))) }
      }
      entries.append(Entry(rank: rank, texts: texts))
    }
    entries.sort { $0.rank < $1.rank }
    unloaded = []
    return true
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

extension Candidate {
  /// A join also reads the word before in a way that a list was not made with.
  fileprivate var isJoin: Bool { closeness == .corrected(edits: 0) }

  /// Whether this is in every record that has `other`, in a field where it counts.
  fileprivate func covers(_ other: Candidate) -> Bool {
    let (mine, theirs) = (reading.patterns, other.reading.patterns)
    guard mine.count <= theirs.count, !isJoin, closeness.edits == 0 || other.closeness.edits > 0,
      !isForTitleOnly || other.isForTitleOnly
    else { return false }
    for (mine, theirs) in zip(mine, theirs) where mine != theirs {
      let isAlike = (mine.extent == .inside) == (theirs.extent == .inside)
      guard mine.extent != .whole, isAlike, theirs.key.starts(with: mine.key) else { return false }
    }
    return true
  }
}
