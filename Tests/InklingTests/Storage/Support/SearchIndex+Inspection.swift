import Foundation
import InklingTestProcess
import Testing

@testable import Inkling

extension SearchIndex where Record.ID: Comparable {
  /// The ids of all that matches a text as it is typed, in ascending order.
  func ids(_ text: String = "") async throws -> [Record.ID] {
    try await search(SearchQuery(text, limit: .max, allowsTypos: false)).hits.map(\.id).sorted()
  }
}

extension SearchIndex {
  /// Waits until the sessions have posted their answers.
  func settleSessions() async { for work in store.observer.liveWork.all { await work.settle() } }
}

extension SearchIndex<Entry> {
  /// The ledger's last round, after checking that the index holds all of it and nothing else.
  func verifiedRound(location: SourceLocation = #_sourceLocation) async throws -> Int {
    let marker = try await marker(named: "round")
    let round = marker.flatMap { Int(String(decoding: $0, as: UTF8.self)) } ?? 0
    let expected = Entry.all(after: round)
    let stored = try await search("", limit: .max).hits.map { try $0.record() }
    #expect(stored.sorted { $0.id < $1.id } == expected, sourceLocation: location)
    #expect(try await ids(Entry.word(for: round)) == expected.map(\.id), sourceLocation: location)
    #expect(try await check() == [], sourceLocation: location)
    return round
  }
}

/// The code of the `SearchError` that `body` throws, or `nil` if it succeeds.
nonisolated(nonsending) func failure<Value>(
  of body: nonisolated(nonsending) () async throws -> Value
) async throws -> SearchError.Code? {
  do {
    _ = try await body()
    return nil
  } catch let error as SearchError {
    return error.code
  }
}
