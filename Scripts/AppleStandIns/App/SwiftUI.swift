import Inkling
import SwiftUI

struct Book: Searchable, Codable {
  let id: Int
  let title: String
  let authors: [String]
  let genre: String
  let year: Int

  static let schema: SearchSchema<Book> = [
    .text("title", \.title), .text("author", \.authors).faceted(), .facet("genre", \.genre),
    .facet("year", \.year),
  ]
}

let library: SearchIndex<Book> = .inMemory()

struct Recipe: Identifiable, Equatable {
  let id: Int
  let name: String
  let ingredients: [String]
}

struct RecipeRow: View {
  private let recipe: Recipe

  init(_ recipe: Recipe) { self.recipe = recipe }

  var body: some View { Text(recipe.name) }
}

let recipes: [Recipe] = []
