import Foundation
import Inkling

/// One run over one corpus. Each suite is an extension that adds to the report.
struct Benchmark: Sendable {
  let corpus: Corpus
  let index: SearchIndex<Document>
  /// The query that every keystroke starts from.
  let query: SearchQuery
  /// The record that each trace looks for, by id.
  let targets: [String: Document]
  /// A folder for indexes that are not kept.
  let scratch: URL

  init(_ corpus: Corpus, allowsTypos: Bool, scratch: URL) async throws {
    self.corpus = corpus
    self.scratch = scratch
    index = Corpus.index(at: corpus.indexURL)
    query = SearchQuery(allowsTypos: allowsTypos)
    var targets: [String: Document] = [:]
    for trace in corpus.traces { targets[trace.target] = try await index.record(id: trace.target) }
    self.targets = targets
  }

  func typist(on index: SearchIndex<Document>) -> Typist {
    Typist(index: index, traces: corpus.traces) { _ in query }
  }

  /// Replays the traces with no filter, which is what the peers are timed on.
  func typing() async throws -> Report {
    let gauge = MemoryGauge()
    let pass = try await typist(on: index).replay(afterEachTrace: gauge.sample)
    var report = Report(corpus: corpus.name, typing: pass.latency)
    func add(_ name: String, where isIncluded: (Keystroke) -> Bool) {
      let times = pass.keystrokes.filter(isIncluded).map(\.milliseconds)
      if !times.isEmpty { report.add(name, Latency(times)) }
    }
    for lengths in [1...1, 2...2, 3...4, 5...8, 9...16] {
      let name = Set([lengths.lowerBound, lengths.upperBound]).sorted().map(String.init)
      add("length \(name.joined(separator: "-"))") { lengths.contains($0.text.count) }
    }
    add("length 17+") { $0.text.count > 16 }
    for style in Set(corpus.traces.map(\.style)).sorted() {
      add("style \(style)") { $0.style == style }
    }

    for style in ["title", "typo"] {
      let marks = zip(corpus.traces, pass.lastTitles).filter { $0.0.style == style }.map {
        trace, titles in
        titles.prefix(10).contains { $0.lowercased() == targets[trace.target]?.title.lowercased() }
      }
      if !marks.isEmpty { report.found[style] = Double(marks.count { $0 }) / Double(marks.count) }
    }
    report.slowest = pass.keystrokes.sorted { $0.milliseconds > $1.milliseconds }
    report.add("size_mb", "file, MB", Double(try await index.info().byteCount) / 1e6)
    report.add("search_memory_mb", "private memory searching, MB", gauge.peakMegabytes)
    return report
  }
}
