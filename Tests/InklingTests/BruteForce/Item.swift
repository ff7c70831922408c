import Foundation
import Inkling

/// A record with a field of every kind.
struct Item: Identifiable, Sendable {
  /// Which property orders equally good matches.
  enum Boost: CaseIterable {
    case score, edited
  }

  static let textFields: [String] = ["title", "tags", "body"]
  static let fieldsAllowingTypos: Set<Int> = [0, 2]

  let id: Int
  var title: String
  var tags: [String]
  var body: String?
  var genre: Genre
  var year: Int?
  var isRead: Bool
  var score: Double?
  var edited: Date

  /// The texts of each of ``textFields``.
  var texts: [[String]] { [[title], tags, body.map { [$0] } ?? []] }

  static func schema(boostedBy boost: Boost, bodyIn markup: TextMarkup? = nil) -> SearchSchema<Item>
  {
    [
      .text("title", \.title),
      .text("tags", \.tags).faceted().matchingInsideWords(true).allowingTypos(false),
      .text("body", \.body, markup: markup), .facet("genre", \.genre), .facet("year", \.year),
      .facet("isRead", \.isRead), .facet("score", \.score), .facet("edited", \.edited),
      boost == .score ? .boost("score", \.score) : .boost("edited", \.edited),
    ]
  }
}
