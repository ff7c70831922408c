import Foundation

extension SearchIndex {
  /// Takes in the records of an index that the app ships, and keeps all that is the user's own.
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
  /// - Returns: What it changed in the records that the index had. Copying the file counts as nothing.
  /// - Throws: What opening the shipped index does, and what any write does.
  /// - Complexity: O(1) if that version has been taken in. Otherwise it reads both indexes, and holds
  ///   the records that differ in memory until its one commit.
  @discardableResult
  public nonisolated(nonsending) func merge(shippedIndexAt url: URL) async throws -> WriteSummary {
    try await store.merge(shippedIndexAt: url)
  }
}
