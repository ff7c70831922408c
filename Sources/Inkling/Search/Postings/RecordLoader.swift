import InklingText

/// A stored record that has been checked, with its title unpacked.
final class LoadedRecord: Sendable {
  let stored: StoredRecord
  /// It is `nil` if the record is damaged. Such a record keeps its place, so that a page can name it.
  let title: FieldValue?

  init(_ stored: StoredRecord) {
    (self.stored, title) = (stored, stored.isSound ? try? stored.value(at: 0) : nil)
  }
}

/// Reads records by their numbers. Most hits were hits one keystroke ago, so it keeps the last.
struct RecordLoader {
  /// What a session remembers of its records.
  final class Cache {
    fileprivate var entries: [RecordNumber: (record: LoadedRecord, wholeKeys: [Key]?)] = [:]
    fileprivate var byteCount: Int = 0
  }

  let table: RecordTable
  let cache: Cache

  func record(_ number: RecordNumber) throws -> LoadedRecord {
    try cache.entries[number]?.record ?? keep(table.record(number))
  }

  /// The same for the first of some records. If it has to be read, so are the next few.
  func record(_ number: RecordNumber, among wanted: some Sequence<RecordNumber>) throws
    -> LoadedRecord
  {
    if let known = cache.entries[number] { return known.record }
    try table.forEachShortRecord(among: wanted.lazy.filter { cache.entries[$0] == nil }) {
      _ = keep($0)
    }
    return try record(number)
  }

  /// The keys that a record's whole title is found by.
  func wholeKeys(of number: RecordNumber, among wanted: some Sequence<RecordNumber>) throws -> [Key]
  {
    if let known = cache.entries[number]?.wholeKeys { return known }
    var keys: [Key] = []
    var isFirst = true
    let value = try record(number, among: wanted).title ?? .null
    table.layout.fields[0].withoutMarkup(value).forEachText { title in
      let own = wholeKeys(ofTitle: title, mayHaveArticle: isFirst)
      (keys, isFirst) = (keys.isEmpty ? own : keys + own, false)
    }
    cache.entries[number]?.wholeKeys = keys
    return keys
  }

  private func wholeKeys(ofTitle title: String, mayHaveArticle: Bool) -> [Key] {
    let layout = table.layout
    return layout.withAnalyzer { analyzer in
      analyzer.withAnalysis(of: analyzer.firstPassage(of: title), adding: layout.extraSpellings[0])
      { text in
        let bare = mayHaveArticle ? layout.articles.wholeKeys(afterArticleOf: text) : []
        return bare.isEmpty ? text.wholeKeys : text.wholeKeys + bare
      }
    }
  }

  private func keep(_ stored: StoredRecord) -> LoadedRecord {
    if cache.byteCount > Tuning.recordCacheBytes {
      cache.entries.removeAll(keepingCapacity: true)
      cache.byteCount = 0
    }
    let record = LoadedRecord(stored)
    guard stored.bytes.count < Tuning.recordCacheBytes else { return record }
    cache.entries[stored.number] = (record, nil)
    cache.byteCount += stored.bytes.count + Tuning.bytesBesideLoadedRecord
    return record
  }
}
