import Foundation
import Inkling

/// Does one job for `Benchmarks/cost` to count: `synchronize`, `open` or `type`, with the path of an
/// index and that of a JSON file.
@main
enum Probe {
  private struct Entry: Searchable, Codable {
    let id: String
    let title: String
    let body: String
    let kind: String
    let popularity: Int

    static let schema: SearchSchema<Entry> = [
      .text("title", \.title), .text("body", \.body), .facet("kind", \.kind), .boost(\.popularity),
    ]
  }

  private struct Failure: Error {
    let reason: String
  }

  /// Callgrind cannot follow a main thread that is handed over to Dispatch, so this one blocks.
  static func main() {
    let finished = DispatchSemaphore(value: 0)
    Task.detached {
      do {
        try await run(Array(CommandLine.arguments.dropFirst()))
      } catch {
        FileHandle.standardError.write(Data("\(error)\n".utf8))
        exit(1)
      }
      finished.signal()
    }
    finished.wait()
  }

  private static func run(_ arguments: [String]) async throws {
    guard arguments.count == 3 else { throw Failure(reason: "Run it through Benchmarks/cost.") }
    let options = SearchIndexOptions(locale: Locale(identifier: "en"))
    let index = SearchIndex<Entry>(at: URL(filePath: arguments[1]), options: options)
    let input = try Data(contentsOf: URL(filePath: arguments[2]))
    if arguments[0] == "type" {
      try await type(JSONDecoder().decode([String].self, from: input), into: index.session())
    } else {
      let entries = try JSONDecoder().decode([Entry].self, from: input)
      try await index.synchronize(with: arguments[0] == "open" ? Array(entries.prefix(1)) : entries)
    }
    await index.close()
  }

  private static func type(_ texts: [String], into session: SearchSession<Entry>) async throws {
    var outcomes = session.outcomes.makeAsyncIterator()
    var matchCount = 0
    for text in texts {
      session.update(text)
      for hit in try await outcomes.next()?.result.get().hits ?? [] {
        matchCount += hit.title.ranges.count
      }
    }
    guard matchCount > 0 else { throw Failure(reason: "No title was highlighted.") }
  }
}
