import Inkling

extension Benchmark {
  /// Times opening plus the first keystroke, here and on the sample, with the files in the system's
  /// cache.
  func addOpening(to report: inout Report) async throws {
    let sample = try Corpus(sampleIn: scratch.appending(path: "opening"))
    try await Build.run(sample, at: sample.indexURL)
    await index.close()
    for (name, url) in [
      ("open and search", corpus.indexURL), ("same on the sample", sample.indexURL),
    ] {
      var times: [Double] = []
      for text in corpus.traces.compactMap(\.keys.first).prefix(100) {
        let start = ContinuousClock.now
        let fresh = Corpus.index(at: url)
        _ = try await fresh.search(query(for: text)).hits.map(\.title)
        times.append(start.millisecondsAgo)
        await fresh.close()
      }
      report.add(name, Latency(times))
    }
  }
}
