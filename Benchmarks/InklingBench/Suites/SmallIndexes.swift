import Foundation
import Inkling
import InklingImport

/// Indexes of the sizes that most apps have, of `SearchDocument`s and of the same records as `Codable`.
struct SmallIndexes {
  private struct Entry: Searchable, Codable {
    static let schema: SearchSchema<Entry> = [
      .text("title", \.title), .text("body", \.body), .facet("kind", \.kind),
      .facet("tags", \.tags), .facet("length", \.length), .boost(\.popularity),
    ]

    let id: String
    let title: String
    let body: String
    let kind: String
    let tags: [String]
    let length: Int
    let popularity: Int
  }

  private static let buildCount: Int = 7

  let corpus: Corpus
  let scratch: URL

  func report() async throws -> Report {
    var report = Report(corpus: corpus.name)
    let reader = try DocumentReader([corpus.source])
    var documents: [SearchDocument] = []
    for size in [0, 1_000, 10_000] {
      while documents.count < size, let document = try reader.next() { documents.append(document) }
      guard documents.count == size else { break }
      let json = try JSONEncoder().encode(documents.map(\.fields))
      let texts = Trace.titles(of: documents.spread(to: 200)).flatMap(\.keys)
      report.add("json_kb_\(size)", "\(size) as JSON, KB", Double(json.count) / 1e3)
      try await measure(
        documents, SearchSchema(Corpus.fields), named: "documents", typing: texts, in: &report)
      guard size > 0 else { continue }
      let entries = try JSONDecoder().decode([Entry].self, from: json)
      try await measure(entries, Entry.schema, named: "codable", typing: texts, in: &report)
    }
    return report
  }

  private func measure<Record: Identifiable & Decodable & Sendable>(
    _ records: [Record], _ schema: SearchSchema<Record>, named kind: String, typing texts: [String],
    in report: inout Report
  ) async throws where Record.ID: Codable & Sendable {
    let (name, options) = ("\(records.count) \(kind)", corpus.conditions.options)
    let url = scratch.appending(path: "small.inkling")
    let onDisk = { SearchIndex(at: url, schema: schema, options: options) }

    let inMemory = try await timeEach(0..<Self.buildCount) { _ in
      try await SearchIndex.inMemory(schema: schema, options: options).upsert(records)
    }
    let inFile = try await timeEach(0..<Self.buildCount) { _ in
      Corpus.removeIndex(at: url)
      let index = onDisk()
      try await index.upsert(records)
      await index.close()
    }
    report.add("\(name): build in memory", inMemory)
    report.add("\(name): build a file", inFile)
    let attributes = try FileManager.default.attributesOfItem(atPath: url.path)
    report.add(
      "size_kb_\(records.count)_\(kind)", "\(name): file, KB",
      (attributes[.size] as? Int).map { Double($0) / 1e3 })
    guard !texts.isEmpty else { return }

    let opening = try await timeEach(texts.spread(to: 100)) { text in
      let index = onDisk()
      _ = try await index.search(SearchQuery(text)).hits.map(\.title)
      await index.close()
    }
    report.add("\(name): open, search, close", opening)
    let index = onDisk()
    for text in texts { _ = try await index.search(SearchQuery(text)) }  // To warm up.
    let titles = try await timeEach(texts) {
      _ = try await index.search(SearchQuery($0)).hits.map(\.title)
    }
    let decoded = try await timeEach(texts) {
      _ = try await index.search(SearchQuery($0)).hits.map { try $0.record() }
    }
    let commits = try await timeEach(records.spread(to: 100)) { record in
      try await index.delete(id: record.id)
      try await index.upsert(record)
    }
    await index.close()
    report.add("\(name): search, titles", titles)
    report.add("\(name): search, records", decoded)
    report.add("\(name): delete, upsert", commits)
  }

  private func timeEach<Item>(_ items: some Sequence<Item>, _ body: (Item) async throws -> Void)
    async throws -> Latency
  {
    var times: [Double] = []
    for item in items {
      let start = ContinuousClock.now
      try await body(item)
      times.append(start.millisecondsAgo)
    }
    return Latency(times)
  }
}
