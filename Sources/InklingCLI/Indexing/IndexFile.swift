import Foundation
import Inkling
import InklingImport

/// An index on disk, which is open only for as long as a command needs it.
struct IndexFile: Sendable {
  typealias Body<Result> = (SearchIndex<SearchDocument>) async throws -> Result

  /// The path as the user gave it.
  let path: String

  /// Whether the file is an SQLite database. Bytes taken from a pipe would be lost, so only a
  /// regular file is looked into.
  var isDatabase: Bool {
    guard FileStatus(of: path).size != nil else { return false }
    let signature = Data("SQLite format 3\0".utf8)
    return (try? FileHandle(forReadingAtPath: path)?.read(upToCount: signature.count)) == signature
  }

  /// Runs `body` on an existing index, which is neither created nor changed.
  func read<Result>(on console: Console, _ body: Body<Result>) async throws -> Result {
    try await use(schema: nil, options: SearchIndexOptions(isReadOnly: true), on: console, body)
  }

  /// Runs `body` on an index that it may change. With a schema, opening creates or rebuilds it.
  func write<Result>(
    schema: SearchSchema<SearchDocument>? = nil, locale: Locale? = nil, on console: Console,
    _ body: Body<Result>
  ) async throws -> Result {
    try await use(schema: schema, options: SearchIndexOptions(locale: locale), on: console, body)
  }

  /// Closes the index whatever happens, so that SQLite's side files do not outlast the command.
  private func use<Result>(
    schema: SearchSchema<SearchDocument>?, options: SearchIndexOptions, on console: Console,
    _ body: Body<Result>
  ) async throws -> Result {
    let bar = ProgressBar(on: console.errors)
    var options = options
    options.onRebuildProgress = { bar.show($0) }
    let url = URL(fileURLWithPath: path)
    let index =
      schema.map { SearchIndex(at: url, schema: $0, options: options) }
      ?? SearchIndex(at: url, options: options)
    do {
      do {
        try await index.open()
      } catch let error as SearchError where error.code == .damaged {
        // Carry on, because `check` and `repair` work on a file that does not open. Any other
        // command will meet the same error again.
      }
      bar.clear()
      let result = try await body(index)
      await index.close()
      return result
    } catch {
      bar.clear()
      await index.close()
      throw error
    }
  }
}
