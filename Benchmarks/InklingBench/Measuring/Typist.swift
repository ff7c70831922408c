import Inkling

/// One timed key.
struct Keystroke: Sendable {
  let text: String
  let style: String
  let milliseconds: Double
}

/// Types traces into sessions, and times each key from the update to its highlighted titles.
struct Typist: Sendable {
  /// What one pass over the traces showed.
  struct Pass: Sendable {
    var keystrokes: [Keystroke] = []
    /// The titles of the hits after the last key of each trace.
    var lastTitles: [[String]] = []

    var latency: Latency { Latency(keystrokes.map(\.milliseconds)) }
  }

  let index: SearchIndex<SearchDocument>
  let traces: [Trace]
  /// The query for a trace, whose text stands before what is typed.
  let query: @Sendable (Trace) -> SearchQuery

  /// The second of two passes. The first warms the caches of the system and of SQLite.
  func replay(afterEachTrace pause: () -> Void = {}) async throws -> Pass {
    _ = try await pass(afterEachTrace: pause)
    return try await pass(afterEachTrace: pause)
  }

  /// Waits for the whole answer to a query that a session has been given, with any counts that it
  /// asks for, and highlights its titles.
  static func titles(
    for query: SearchQuery, in session: SearchSession<SearchDocument>
  ) async throws -> [Highlight] {
    for await outcome in session.outcomes where outcome.query == query {
      let page = try outcome.result.get()
      if !query.wantsCounts || page.counts != nil { return page.hits.map(\.title) }
    }
    throw CancellationError()
  }

  /// Types each trace once.
  func pass(afterEachTrace pause: () -> Void = {}) async throws -> Pass {
    var pass = Pass()
    for trace in traces {
      // A new session for each trace, so that nothing remembered carries over.
      let session = index.session()
      var query = query(trace)
      var titles: [Highlight] = []
      let before = query.text
      for text in trace.keys {
        query.text = before + text
        let start = ContinuousClock.now
        session.update(query)
        titles = try await Self.titles(for: query, in: session)
        pass.keystrokes.append(
          Keystroke(text: text, style: trace.style, milliseconds: start.millisecondsAgo))
      }
      pass.lastTitles.append(titles.map(\.text))
      pause()
    }
    return pass
  }
}
