import Foundation
import Inkling

extension SearchIndex where Record == Document {
  /// An existing index that this process will neither create nor change.
  static func reading(_ path: String) -> SearchIndex {
    SearchIndex(at: URL(fileURLWithPath: path), options: IndexOptions(isReadOnly: true))
  }

  /// An existing index, to change.
  static func writing(_ path: String) -> SearchIndex { SearchIndex(at: URL(fileURLWithPath: path)) }

  /// Runs `body` and then closes the index, so that SQLite's side files do not outlast the command.
  nonisolated func use<Result>(
    _ body: (SearchIndex) async throws -> Result
  ) async throws -> Result {
    do {
      let result = try await body(self)
      await close()
      return result
    } catch {
      await close()
      throw error
    }
  }
}
