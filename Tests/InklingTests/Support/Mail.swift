import Foundation
import Inkling

/// A record of a mail app.
struct Mail: Searchable, Codable, Equatable {
  static let schema: SearchSchema<Mail> = [
    .text("subject", \.subject), .text("body", \.body), .facet("from", \.sender),
    .facet("has", \.attachments), .facet("size", \.size), .facet("date", \.date),
    .facet("isRead", \.isRead),
  ]

  /// Noon in UTC on 15 March 2024.
  static let now: Date = Date(timeIntervalSince1970: 1_710_504_000)

  static let inbox: [Mail] = [
    Mail(id: 1, subject: "Invoice for March", body: "Kayak hire", sender: "Anna Berg", hoursAgo: 1),
    Mail(
      id: 2, subject: "Re: budget", body: "The invoice is due at 10:30", sender: "Joanna Lind",
      attachments: ["PDF"], size: 900, hoursAgo: 13),
    Mail(
      id: 3, subject: "Canoe trip", body: "See https://example.org/trip",
      sender: "anna.holm@example.org", attachments: ["pdf", "jpg"], size: 2_500, hoursAgo: 24 * 9),
    Mail(id: 4, subject: "Bike hire", body: "Portland OR", sender: "Bo Ek", hoursAgo: 24 * 90),
  ]

  let id: Int
  var subject: String
  var body: String
  var sender: String
  var attachments: [String]
  var size: Int
  var date: Date
  var isRead: Bool = false

  init(
    id: Int, subject: String, body: String = "", sender: String = "", attachments: [String] = [],
    size: Int = 100, hoursAgo: Double = 0
  ) {
    (self.id, self.subject, self.body, self.sender) = (id, subject, body, sender)
    (self.attachments, self.size, date) = (attachments, size, Self.now - hoursAgo * 3_600)
  }
}

extension SearchIndex<Mail> {
  static func mail(_ messages: [Mail] = Mail.inbox) async throws -> SearchIndex<Mail> {
    let index = SearchIndex<Mail>.inMemory(options: .init(locale: Locale(identifier: "en")))
    try await index.upsert(messages)
    return index
  }
}
