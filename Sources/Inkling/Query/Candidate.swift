import InklingText

/// A reading of a word of the query, and the kind of field in which it counts.
struct Candidate: Hashable, Sendable {
  let reading: Reading
  var isForTitleOnly: Bool = false

  var closeness: Closeness { reading.closeness }
}

/// A word of the query, with every way found so far to satisfy it.
struct Expansion: Sendable {
  let word: QueryWord
  var candidates: [Candidate]
  /// The whole words that it may have been meant as, to tell whether a title equals the query.
  var spellings: [(key: Key, edits: Int)]

  init(_ word: QueryWord) {
    self.word = word
    candidates = word.readings.map { Candidate(reading: $0) }
    spellings = word.keys.map { ($0, 0) }
  }

  /// Whether it is a run of punctuation, which has no position and so always counts as leading.
  var isPunctuation: Bool { word.readings[0].patterns[0].extent == .inside }

  var mostEdits: Int { candidates.reduce(0) { max($0, $1.closeness.edits) } }

  /// The candidates that are at least as close as `limit`, or all of them.
  func candidates(upTo limit: Closeness?) -> [Candidate] {
    limit.map { limit in candidates.filter { $0.closeness <= limit } } ?? candidates
  }
}

/// The text columns that a query searches, for each kind of candidate.
struct ColumnScope: Sendable {
  private let searched: [Int]
  private let inside: [Int]
  private let corrected: [Int]
  let columnCount: Int

  init(fields: [String]?, layout: Layout) throws {
    let field = { layout.fields[layout.textFields[$0]] }
    columnCount = layout.textFields.count
    searched = try fields?.map(layout.column(ofText:)).uniqued().sorted() ?? Array(0..<columnCount)
    inside = searched.filter { field($0).matchesInsideWords }
    corrected = searched.filter { field($0).allowsTypos }
  }

  var allowsTypos: Bool { !corrected.isEmpty }

  /// A match that counts only in some of the text fields.
  func limit(_ match: Match, to texts: ArraySlice<Int>) -> Match {
    guard !match.isNothing, !texts.isEmpty else { return .nothing }
    return .inColumns(texts.map { Term.column(forText: $0, of: columnCount) }, match)
  }

  /// For each text field, the readings of a word that count in it, the closest first.
  func readingsByColumn(of word: Expansion) -> [[Reading]] {
    var readings = [[Reading]](repeating: [], count: columnCount)
    for candidate in word.candidates.sorted(by: { $0.closeness < $1.closeness }) {
      for column in columns(for: candidate) { readings[column].append(candidate.reading) }
    }
    return readings
  }

  /// In rising order, so the title's is first if it is there.
  func columns(for candidate: Candidate) -> [Int] {
    switch candidate.closeness {
    case .asTyped: searched
    case .insideWord: inside
    case .corrected: candidate.isForTitleOnly ? corrected.filter { $0 == 0 } : corrected
    }
  }
}
