import Inkling
import Observation

/// The same traces with the rest of a search field in use. Each trace's filters are taken from the
/// record that it looks for, as someone who knew what they wanted would choose them.
extension Benchmark {
  func addSearchField(to report: inout Report) async throws {
    let filtered = Typist(index: index, traces: corpus.traces) { trace in
      var query = query
      query.filter = .all(of: ["kind", "tags"].map { .field($0) == value($0, for: trace) })
      return query
    }
    report.add("with a scope and a token", try await filtered.replay().latency)

    let ranged = Typist(index: index, traces: corpus.traces) { trace in
      var query = query
      query.filter = .field("popularity") <= value("popularity", for: trace)
      query.order = .descending("popularity")
      return query
    }
    report.add("by boost, in a boost range", try await ranged.replay().latency)
    report.add("whole model", try await typeIntoModels())
  }

  private func value(_ field: String, for trace: Trace) -> FieldValue {
    let value = targets[trace.target]?.fields[field] ?? .null
    return if case .list(let values) = value { values.first ?? .null } else { value }
  }

  /// Each key comes while the suggestions and counts for the last are still being worked out.
  @MainActor
  private func typeIntoModels() async throws -> Latency {
    var configuration = SearchConfiguration()
    (configuration.scopeFacet, configuration.tokenFacets) = ("kind", ["tags"])
    (configuration.alwaysSuggests, configuration.allowsTypos) = (true, query.allowsTypos)
    let model = SearchModel(index, configuration: configuration)
    await waitUntil { model.scopes.count > 1 || model.phase.failure != nil }

    var times: [Double] = []
    for text in corpus.traces.flatMap(\.keys) {
      let start = ContinuousClock.now
      model.text = text
      await waitUntil { model.phase != .searching }
      if let failure = model.phase.failure { throw failure }
      _ = model.hits.map(\.title)
      times.append(start.millisecondsAgo)
      try await Task.sleep(for: .milliseconds(6))
    }
    return Latency(times)
  }

  @MainActor
  private func waitUntil(_ isMet: () -> Bool) async {
    while !isMet() {
      await withCheckedContinuation { continuation in
        _ = withObservationTracking(isMet) { continuation.resume() }
      }
    }
  }
}

extension SearchPhase {
  fileprivate var failure: SearchError? { if case .failed(let error) = self { error } else { nil } }
}
