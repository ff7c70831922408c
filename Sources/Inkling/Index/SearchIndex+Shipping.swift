import Foundation

extension SearchIndex {
  /// Merges in the records of an index that the app ships, and keeps the user's own changes.
  ///
  /// ```swift
  /// let library = SearchIndex<Book>(at: .searchIndex(named: "books"))
  /// try await library.merge(shippedIndexAt: shippedURL)
  /// ```
  ///
  /// Call it at every launch, before any other use. The first call copies the file. When the app ships
  /// another version, its new records are added, its changed ones replaced, and its dropped ones
  /// removed. A record that the user has added, changed or deleted stays as the user left it, and so
  /// do the choices and the recent searches.
  ///
  /// - Returns: The changes that it made to the index. The first call's copy of the file counts as
  ///   no change.
  /// - Throws: What opening the shipped index does, and what any write does. It throws
  ///   ``SearchError/Code/undecodableRecord`` if the shipped records are of another type, and
  ///   ``SearchError/Code/notAnIndex`` if the file is a user's own index or a backup of one.
  /// - Complexity: O(1) if this version has already been merged. Otherwise it reads both indexes,
  ///   and holds the records that differ in memory until its one commit.
  @discardableResult
  public nonisolated(nonsending) func merge(shippedIndexAt url: URL) async throws -> WriteSummary {
    try await store.merge(shippedIndexAt: url) {
      if let failure = try DecodingCheck<Record>.failure(inSampleOf: $0) { throw failure }
    }
  }
}
