import Foundation
import Inkling
import InklingImport

/// What building an index took, from opening the file of records to closing the index.
struct Build: Codable {
  private static let marker: String = "benchmark.build"

  let seconds: Double
  let peakMegabytes: Double?

  /// The figures that were stored when an index was built, unless it has no `length` to filter by.
  static func stored(for corpus: Corpus) async -> Build? {
    var options = corpus.conditions.options
    options.allowsRebuild = false
    let index = SearchIndex<SearchDocument>(at: corpus.indexURL, options: options)
    let data = try? await index.marker(named: marker)
    let fields = try? await index.info().fields.map(\.name)
    await index.close()
    guard fields?.contains("length") == true else { return nil }
    return data.flatMap { try? JSONDecoder().decode(Build.self, from: $0) }
  }

  /// Builds an index anew from every `step`th record.
  @discardableResult
  static func run(_ corpus: Corpus, at url: URL, step: Int = 1) async throws -> Build {
    Corpus.removeIndex(at: url)
    let (index, gauge, start) = (corpus.index(at: url), MemoryGauge(), ContinuousClock.now)
    var source = corpus.source
    if step > 1 { source = try thinned(source, step: step) }
    let thinning = start.millisecondsAgo
    try await gauge.watching {
      try await index.upsert(Records(source: source, conditions: corpus.conditions))
      await index.close()
    }
    let build = Build(
      seconds: (start.millisecondsAgo - thinning) / 1000, peakMegabytes: gauge.peakMegabytes)
    try await index.transaction { $0.setMarker(try JSONEncoder().encode(build), named: marker) }
    await index.close()
    return build
  }

  private static func thinned(_ source: ImportSource, step: Int) throws -> ImportSource {
    var records: [[String: FieldValue]] = []
    let reader = try DocumentReader([source])
    while let document = try reader.next() {
      if reader.count % step == 0 { records.append(document.fields) }
    }
    return try .lines(of: records, name: "a part of the corpus")
  }

  /// The records of a source, again and again. All but the first copy get other ids.
  private struct Records: AsyncSequence {
    struct AsyncIterator: AsyncIteratorProtocol {
      let records: Records
      var reader: DocumentReader?
      var copy: Int = 0
      var count: UInt64 = 0

      mutating func next() throws -> SearchDocument? {
        while true {
          if var record = try reader?.next() {
            count += 1
            if records.conditions.isApp { record.addAppFields(seed: count) }
            guard copy > 1 else { return record }
            let id = "\(record.id) \(copy)"
            return SearchDocument(id: id, fields: record.fields.merging(["id": .text(id)]) { $1 })
          }
          guard copy < records.conditions.copies else { return nil }
          (reader, copy) = (try DocumentReader([records.source]), copy + 1)
        }
      }
    }

    let source: ImportSource
    let conditions: Conditions

    func makeAsyncIterator() -> AsyncIterator { AsyncIterator(records: self) }
  }
}
