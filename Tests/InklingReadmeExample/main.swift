import Inkling

struct Book: Searchable, Codable {
  let id: Int
  let title: String
  let author: String
  let year: Int

  static let schema: SearchSchema<Book> = [
    .text("title", \.title), .text("author", \.author), .facet("year", \.year),
  ]
}

let library = SearchIndex<Book>.inMemory()  // or SearchIndex<Book>(at: url)
try await library.upsert([
  Book(id: 1, title: "A Wizard of Earthsea", author: "Ursula K. Le Guin", year: 1968),
  Book(id: 2, title: "Solaris", author: "Stanisław Lem", year: 1961),
])

for text in ["wizzard earths", "stanislaw"] {
  for hit in try await library.search(text, where: { $0.year > 1950 }).hits {
    print(hit.highlight(\.title), "by", hit.highlight(\.author))
  }
}
// A [Wizard] of [Earths]ea by Ursula K. Le Guin
// Solaris by [Stanisław] Lem
