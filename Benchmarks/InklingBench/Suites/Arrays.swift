import Foundation
import Inkling
import InklingImport
import Observation

/// A `SearchModel` of an array, beside the filter that it replaces.
@MainActor
struct Arrays {
  private struct Row: Identifiable, Codable {
    let id: String
    var title: String
    let body: String
  }

  private static let buildCount: Int = 7
  /// The rows that a screen shows, and so highlights.
  private static let visibleCount: Int = 20

  let corpus: Corpus

  func report() async throws -> Report {
    var report = Report(corpus: corpus.name)
    let reader = try DocumentReader([corpus.source])
    var documents: [SearchDocument] = []
    for size in [200, 2_000, 20_000] {
      while documents.count < size, let document = try reader.next() { documents.append(document) }
      guard documents.count == size else { break }
      let rows = documents.map {
        Row(id: $0.id, title: $0.title, body: $0.fields["body", default: .null].description)
      }
      let texts = Trace.titles(of: documents.spread(to: 20)).flatMap(\.keys)
      try await addBuilding(rows, to: &report)
      try await addTyping(texts, in: rows, to: &report)
      try await addChanging(rows, to: &report)
    }
    return report
  }

  private func model(of rows: [Row]) -> SearchModel<Row> { SearchModel(rows, by: \.title, \.body) }

  private func addBuilding(_ rows: [Row], to report: inout Report) async throws {
    var (ready, stored, first) = (Stopwatch(), Stopwatch(), Stopwatch())
    for row in rows.spread(to: Self.buildCount) {
      try await ready.time { try await model(of: rows).settle() }
      try await stored.time {
        try await SearchModel(rows, schema: [.text("title", \.title), .text("body", \.body)])
          .settle()
      }
      let search = model(of: rows)
      await first.time {
        search.text = String(row.title.prefix(1))
        await withCheckedContinuation { continuation in
          withObservationTracking {
            _ = search.matches
          } onChange: {
            continuation.resume()
          }
        }
      }
      try await search.settle()
    }
    report.add("\(rows.count): index ready", Latency(ready.elapsed))
    report.add("\(rows.count): index ready, CPU", Latency(ready.processTime))
    report.add("\(rows.count): with stored records", Latency(stored.elapsed))
    report.add("\(rows.count): first key, unindexed", Latency(first.elapsed))
  }

  private func addTyping(_ texts: [String], in rows: [Row], to report: inout Report) async throws {
    let search = model(of: rows)
    try await search.settle()
    var (filter, key, marks) = (Stopwatch(), Stopwatch(), Stopwatch())
    var missing = 0
    for text in texts {
      let expected = await filter.time {
        rows.filter {
          $0.title.localizedCaseInsensitiveContains(text)
            || $0.body.localizedCaseInsensitiveContains(text)
        }
      }
      try await key.time {
        search.text = text
        try await search.settle()
      }
      _ = await marks.time {
        search.matches.prefix(Self.visibleCount).map { search.highlight(\.title, of: $0) }
      }
      missing += Set(expected.map(\.id)).subtracting(search.matches.map(\.id)).count
    }
    report.add("\(rows.count): filter, main actor", Latency(filter.threadTime))
    report.add("\(rows.count): key, main actor", Latency(key.threadTime))
    report.add("\(rows.count): highlights, main actor", Latency(marks.threadTime))
    report.add("\(rows.count): key to matches", Latency(key.elapsed))
    report.add("missing_\(rows.count)", "\(rows.count): found by the filter only", Double(missing))
  }

  private func addChanging(_ rows: [Row], to report: inout Report) async throws {
    let search = model(of: rows)
    try await search.settle()
    var (rows, change) = (rows, Stopwatch())
    for index in Array(rows.indices).spread(to: 40) {
      rows[index].title += " Heights"
      try await change.time {
        search.records = rows
        try await search.settle()
      }
    }
    report.add("\(rows.count): one change", Latency(change.elapsed))
    report.add("\(rows.count): one change, CPU", Latency(change.processTime))
    report.add("\(rows.count): one change, main actor", Latency(change.threadTime))
  }
}
