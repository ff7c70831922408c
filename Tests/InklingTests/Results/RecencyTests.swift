import Foundation
import Inkling
import Testing

struct RecencyTests {
  private static let day: TimeInterval = 86_400

  private func query(_ text: String, halfLife days: Double = 30) -> SearchQuery {
    var query = SearchQuery(text, order: .recent("date", halfLife: days * Self.day))
    query.now = Mail.now
    return query
  }

  @Test(arguments: [(30, [2, 3, 4, 1]), (1, [4, 3, 2, 1]), (10_000, [2, 1, 3, 4])])
  func theHalfLifeWeighsAgeAgainstTheMatch(days: Double, ids: [Int]) async throws {
    let mail = try await SearchIndex.mail([
      Mail(id: 1, subject: "Memory leak", hoursAgo: 24 * 1_000),
      Mail(id: 2, subject: "Memory leak again", hoursAgo: 24 * 20),
      Mail(id: 3, subject: "Notes", body: "a memory leak", hoursAgo: 24 * 5),
      Mail(id: 4, subject: "Plumbing", body: "a leak, from memory", hoursAgo: 1),
      Mail(id: 5, subject: "Memory", hoursAgo: 0),
    ])
    #expect(try await mail.search(query("memory leak", halfLife: days)).hits.map(\.id) == ids)
  }

  @Test func everyPageAgreesWithAPlainSort() async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let texts = ["red fox": 0, "fox red": 1, "red foxes": 1, "foxes red": 2]
    var ages: [Int: Double] = [:]
    let messages = (0..<800).map { id in
      // Few of the newest have the words in a row, so the first records to be tested do not do.
      let hours = Double(id) + 0.001 * Double(dice.roll(0...499))
      let text = id < 200 && !dice.oneIn(30) ? "fox red" : dice.pick(texts.keys.sorted())
      let isInSubject = dice.oneIn(3)
      ages[id] = hours + 24 * 5 * Double((texts[text] ?? 0) + (isInSubject ? 0 : 2))
      return Mail(
        id: id, subject: isInSubject ? text : "Note", body: isInSubject ? "" : text, hoursAgo: hours
      )
    }
    let mail = try await SearchIndex.mail(messages)
    var query = query("red fox ", halfLife: 5)
    for (offset, limit) in [(0, 1), (0, 20), (35, 10), (700, 200)] {
      (query.offset, query.limit) = (offset, limit)
      let found = try await mail.search(query).hits.map { ages[$0.id] }
      #expect(found == Array(ages.values.sorted().dropFirst(offset).prefix(limit)))
    }
  }

  @Test func aDateInTheFutureCountsAsThePresent() async throws {
    let mail = try await SearchIndex.mail([
      Mail(id: 1, subject: "Offer", body: "lunch", hoursAgo: -1e5),
      Mail(id: 2, subject: "Lunch", hoursAgo: 24),
    ])
    #expect(try await mail.search(query("lunch")).hits.map(\.id) == [2, 1])
    #expect(
      try await failure { try await mail.search(query("lunch", halfLife: 0)) } == .invalidQuery)
  }
}
