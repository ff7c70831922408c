import Inkling
import InklingTerminal

/// Lets the user choose among lines, which may still be arriving.
///
/// - Returns: The chosen lines, none if nothing matched, or `nil` if the user cancelled.
@MainActor
package func pickLines(
  from input: AsyncThrowingStream<[[UInt8]], any Error>, setup: ScreenSetup, on terminal: FileStream
) async throws -> [[UInt8]]? {
  let feed = LineFeed()
  await feed.prefer(setup.query.text)
  let reading = Task { await feed.read(input) }
  defer { reading.cancel() }
  var setup = setup
  setup.feed = feed
  guard let choice = try await runSearchScreen(index: feed.index, setup: setup, on: terminal) else {
    await feed.stop()
    return nil
  }
  return try await feed.lines(for: choice, query: setup.query)
}

extension LineFeed {
  /// The lines that a choice stands for. If the user typed ahead or saw no hit, the best line may
  /// not be indexed yet, so the search is run again.
  func lines(for choice: Choice, query: SearchQuery) async throws -> [[UInt8]] {
    await stop()
    if choice.wasSeen, !choice.hits.isEmpty { return choice.hits.compactMap(line) }
    var query = query
    (query.text, query.limit) = (choice.text, 1)
    return try await [firstHit(for: query, isThorough: !choice.wasSeen).flatMap(line)].compactMap(
      \.self)
  }
}
