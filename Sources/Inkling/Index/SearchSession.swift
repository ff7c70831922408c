/// The searches of one search field. Each update cancels the last, and only the newest is answered.
///
/// ```swift
/// let session = library.session()
/// session.update("ea")
/// for await outcome in session.outcomes {
///   show(try? outcome.result.get().hits)
/// }
/// ```
///
/// When the index changes, in this process or another, the current query is answered again. The
/// session reuses what it learned from earlier keystrokes, and its results are those of
/// ``SearchIndex/search(_:)``. Its work ends when it and its outcomes are released.
public final class SearchSession<Record: Identifiable & SendableMetatype>: Sendable
where Record.ID: Codable & Sendable {
  /// The answer to one query.
  public struct Outcome: Sendable {
    /// The query that was asked.
    public let query: SearchQuery
    /// Its page, or why there is none. A failure does not end the session.
    public let result: Result<SearchPage<Record>, SearchError>
  }

  private let index: SearchIndex<Record>
  private let query: Locked<SearchQuery> = Locked(SearchQuery())
  private let cache: Locked<SessionCache?> = Locked(nil)
  let work: LiveWork
  let mailbox: Mailbox<Outcome> = Mailbox()

  init(index: SearchIndex<Record>) {
    self.index = index
    work = index.store.observer.liveWork.add(priority: .userInitiated) {
      [readers = index.store.pool.readers] in
      readers.nextLane(for: .interactive)
    }
    index.store.sessionCaches.add(cache)
  }

  /// The answers, for one consumer. An answer that an update has overtaken is never delivered.
  /// Before iOS 18 and macOS 15, `for await` takes its answers on the main actor. On another actor,
  /// loop with `while let outcome = await iterator.next()`, which stays there.
  ///
  /// A query with ``SearchQuery/countedFacets`` or histograms is answered twice: first with its hits
  /// alone, and then with the counts as well.
  public var outcomes: Outcomes { Outcomes(session: self) }

  /// Searches for new text, with the rest of the last query and from the first hit.
  ///
  /// - Complexity: It returns at once. The search runs in the background, and its page or its error
  ///   arrives in ``outcomes``.
  public func update(_ text: String) {
    change { ($0.text, $0.offset) = (text, 0) }
  }

  /// Searches for a new query.
  ///
  /// - Complexity: It returns at once. The search runs in the background, and its page or its error
  ///   arrives in ``outcomes``.
  public func update(_ query: SearchQuery) { change { $0 = query } }

  /// Stops the current search, and its refreshing, until the next update.
  public func cancel() {
    query.withLock { _ in
      _ = mailbox.invalidate()
      work.start(nil)
    }
  }

  private func change(_ edit: (inout SearchQuery) -> Void) {
    query.withLock { query in
      edit(&query)
      let ticket = mailbox.invalidate()
      work.start { [index, cache, mailbox, query] _ in
        let post: @Sendable (Result<SearchPage<Record>, SearchError>) -> Void = {
          mailbox.post(Outcome(query: query, result: $0), ticket: ticket)
        }
        do {
          try await index.answer(query, cache: cache) { post(.success($0)) }
        } catch is CancellationError {
          return
        } catch {
          post(.failure(SearchError(wrapping: error)))
        }
      }
    }
  }
}

extension SearchIndex {
  /// Answers a query, helped by a session's cache. If it asks for counts, `deliver` first gets the
  /// hits alone. The whole answer is delivered once the reader is free for the next keystroke.
  nonisolated(nonsending) func answer(
    _ query: SearchQuery, cache shelf: Locked<SessionCache?>,
    deliver: @Sendable (SearchPage<Record>) -> Void
  ) async throws {
    let page = try await store.pool.readForSession { snapshot in
      try SessionCache.using(shelf, at: snapshot.generation) {
        try self.page(for: query, in: snapshot, cache: $0, beforeCounting: deliver)
      }
    }
    deliver(page)
  }
}
