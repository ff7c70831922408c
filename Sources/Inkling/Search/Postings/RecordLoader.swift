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
    if let known = cache.entries[number] { return known.record }
    let record = LoadedRecord(try table.record(number))
    cache.byteCount += record.stored.bytes.count + Tuning.bytesBesideLoadedRecord
    if cache.byteCount > Tuning.recordCacheBytes {
      cache.entries.removeAll(keepingCapacity: true)
      cache.byteCount = 0
    } else {
      cache.entries[number] = (record, nil)
    }
    return record
  }

  /// The keys that a record's whole title is found by.
  func wholeKeys(of number: RecordNumber) throws -> [Key] {
    if let known = cache.entries[number]?.wholeKeys { return known }
    let keys = try record(number).title.map(wholeKeys(ofTitle:)) ?? []
    cache.entries[number]?.wholeKeys = keys
    return keys
  }

  private func wholeKeys(ofTitle title: FieldValue) -> [Key] {
    let layout = table.layout
    var (keys, isFirst) = ([Key](), true)
    layout.withAnalyzer { analyzer in
      title.forEachText { text in
        analyzer.withAnalysis(of: analyzer.firstPassage(of: text), adding: layout.extraSpellings[0])
        {
          keys = keys.isEmpty ? $0.wholeKeys : keys + $0.wholeKeys
          if isFirst { keys += layout.articles.wholeKeys(afterArticleOf: $0) }
        }
        isFirst = false
      }
    }
    return keys
  }
}
