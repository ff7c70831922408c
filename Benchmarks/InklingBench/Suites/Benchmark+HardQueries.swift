import Inkling

/// Queries chosen to be slow, and the keystroke that has to cancel the slowest.
extension Benchmark {
  private static let hardTexts: [(name: String, texts: [String])] = [
    (
      "hard: common words",
      ["the of and a to in is or as by", "a e i o u s t n d l", "de la el le"]
    ),
    ("hard: long endings", ["ation", "ungen", "the tion", "of ville", "internationalizatio"]),
    ("hard: one character", ["市", "山", "大", "の", "-", ","]),
    (
      "hard: common phrases",
      [
        #""of the""#, #""in the""#, #""of a""#, #""to be""#, #""one of the""#, #""de la""#,
        #""of t"#, #""of the s"#,
      ]
    ),
    ("hard: unfinished compounds", ["saint-m", "saint-ma", "l'a", "l'ar", "d'a", "al-k", "a-b"]),
  ]

  func addHardQueries(to report: inout Report) async throws {
    var groups = Self.hardTexts.map { ($0.name, $0.texts.map(query(for:))) }
    let common = ["a", "s", "the", "san"].map(query(for:))
    func varied(_ change: (inout SearchQuery) -> Void) -> [SearchQuery] {
      common.map { query in
        var query = query
        change(&query)
        return query
      }
    }
    groups.append(("hard: a value nothing has", varied { $0.filter = .field("kind") == "\u{1}" }))
    groups.append(("hard: a range nothing is in", varied { $0.filter = .field("kind") < "" }))
    groups.append(("hard: by title", varied { $0.order = .ascending("title") }))
    groups.append(("hard: by relevance", varied { $0.order = .relevance }))

    var slowest = (query: query, milliseconds: 0.0)
    for (name, queries) in groups {
      var times: [Double] = []
      for query in queries {
        _ = try await time(query, in: index.session())
        times.append(try await time(query, in: index.session()))
        if let last = times.last, last > slowest.milliseconds { slowest = (query, last) }
      }
      report.add(name, Latency(times))
    }
    report.add("cancelling the slowest", try await interrupt(slowest.query))
  }

  /// Starts a slow query before every fifth keystroke of the traces.
  private func interrupt(_ slow: SearchQuery) async throws -> Latency {
    var times: [Double] = []
    for (number, text) in corpus.traces.flatMap(\.keys).enumerated() where number % 5 == 0 {
      let session = index.session()
      session.update(slow)
      try await Task.sleep(for: .milliseconds(1 + number % 4))
      times.append(try await time(query(for: text), in: session))
    }
    return Latency(times)
  }

  private func time(_ query: SearchQuery, in session: SearchSession<SearchDocument>) async throws
    -> Double
  {
    let start = ContinuousClock.now
    session.update(query)
    _ = try await Typist.titles(for: query, in: session)
    return start.millisecondsAgo
  }

  func query(for text: String) -> SearchQuery {
    var query = query
    query.text = text
    return query
  }
}
