import Foundation
import Inkling
import Testing

/// Bodies in HTML and in Markdown against what ``NaiveIndex`` says of their plain text.
struct BruteForceMarkupTests {
  @Test(arguments: [TextMarkup.html, .markdown])
  func markupChangesNoAnswer(markup: TextMarkup) async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let items = (0..<120).map { dice.item(id: $0) }
    let english = SearchIndexOptions(
      locale: Locale(identifier: "en"), languages: [Locale.Language(identifier: "en")])
    let index = SearchIndex.inMemory(
      schema: Item.schema(boostedBy: .score, bodyIn: markup), options: english)
    try await index.upsert(
      items.map { item in
        var item = item
        item.body = item.body?.split(separator: " ").map { Self.marking($0, in: markup, &dice) }
          .joined(separator: " ")
        return item
      })
    let model = NaiveIndex(items, boostedBy: .score, engine: PlanReader(index: index))
    var found = 0
    for _ in FuzzSettings.rounds(or: 60) {
      let request = dice.request(for: items)
      let due = try await model.hits(for: request).map(\.item)
      let hits = try await index.search(request.query).hits
      try #require(hits.map(\.id) == due.map(\.id), "\(request.query)")
      #expect(
        hits.prefix(5).map { $0.highlight("body").text } == due.prefix(5).map { $0.body ?? "" })
      found += hits.count
    }
    #expect(found > 100)
  }

  /// The marks hold words of the records, which must not be found there.
  private static func marking(_ word: Substring, in markup: TextMarkup, _ dice: inout Dice)
    -> String
  {
    let hidden = dice.word()
    return markup == .html
      ? dice.pick([
        "\(word)", "<b>\(word)</b>", "<a href=\"\(hidden)\">\(word)</a>", "\(word)<!--\(hidden)-->",
      ])
      : dice.pick(["\(word)", "**\(word)**", "[\(word)](\(hidden))", "_\(word)_"])
  }
}
