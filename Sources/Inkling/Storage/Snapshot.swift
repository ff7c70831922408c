import Foundation
import InklingSQLite
import InklingText

/// One state of an index, as a transaction sees it, and the tables through which it is read.
final class Snapshot {
  let connection: Connection
  let layout: Layout
  let state: IndexState
  let cache: SharedCache
  let tuning: Tuning
  let wordForms: (@Sendable (String) -> [String])?
  let records: RecordTable
  let terms: TermTable
  private let namedLanguages: [Locale.Language]?

  init(
    on connection: Connection, layout: Layout, state: IndexState, cache: SharedCache,
    options: SearchIndexOptions, borrowing borrowed: BorrowedRecords?
  ) throws {
    (self.connection, self.layout, self.state, self.cache) = (connection, layout, state, cache)
    (tuning, wordForms, namedLanguages) = (options.tuning, options.wordForms, options.languages)
    let dictionaries = try cache.value(for: .dictionaries, version: state.dictionariesVersion) {
      _ in
      try DictionaryTable(connection: connection).read()
    }
    records = RecordTable(
      connection: connection, layout: layout, dictionaries: dictionaries, borrowed: borrowed)
    terms = TermTable(
      connection: connection, fieldCount: layout.textFields.count)
  }

  var generation: Int64 { state.generation }

  var stateTable: StateTable { StateTable(connection: connection) }
  var dictionaries: DictionaryTable { DictionaryTable(connection: connection) }
  var alphabet: AlphabetTable { AlphabetTable(connection: connection) }
  var markers: MarkerTable { MarkerTable(connection: connection) }
  var recents: RecentTable { RecentTable(connection: connection) }
  var choices: ChoiceTable { ChoiceTable(connection: connection) }
  var lexicon: Lexicon {
    Lexicon(connection: connection, cache: cache.lexicon, generation: generation)
  }
  var sets: SetTable { SetTable(connection: connection, fieldCount: layout.textFields.count) }
  var columns: ColumnTable { ColumnTable(connection: connection) }
  var columnReader: ColumnReader {
    ColumnReader(table: columns, cache: cache, generation: generation)
  }
  var labels: LabelTable { LabelTable(connection: connection) }
  var facets: FacetReader { FacetReader(layout: layout, columns: columnReader, labels: labels) }
  var landmarks: LandmarkTable { LandmarkTable(connection: connection) }

  /// The languages in which queries are read. A rebuild may have changed the index's own.
  var languages: Languages {
    cache.value(for: .languages, version: generation) { earlier in
      let chosen = Language.chosen(namedLanguages, locale: layout.manifest.locale)
      return earlier.flatMap { $0.all == chosen ? $0 : nil } ?? Languages(chosen)
    }
  }

  /// Reads the terms, in a transaction that has written none.
  func committedTerms() throws -> SegmentReader {
    try terms.reader(
      with: cache.value(for: .segments, version: generation) { _ in
        try SegmentStructure(on: connection)
      })
  }

  /// The numbers that are in use. Every answer is cut to them.
  func everyRecord() throws -> RecordSet {
    try cache.value(for: .everyRecord, version: generation) { _ in
      try sets.set(SetTable.everyRecord).records(in: .field(0))
    }
  }

  /// Empties every table but those of the state, the alphabet and the recent searches.
  func removeAll() throws {
    let removals = [
      records.removeAll, dictionaries.removeAll, markers.removeAll, terms.removeAll,
      lexicon.removeAll, sets.removeAll, columns.removeAll, labels.removeAll, landmarks.removeAll,
      choices.removeAll,
    ]
    for remove in removals { try remove() }
  }
}
