import Foundation
import Inkling
import Testing

/// The examples of docs/operators.md, and those of docs/filters.md that need a shop.
struct FilterExamples: Examples {
  struct Variant: Searchable {
    static let schema: SearchSchema<Variant> = [
      .text("product", \.product).faceted(), .facet("color", \.color), .facet("size", \.size),
      .facet("price", \.price), .facet("categories", \.categories), .location("place", \.place),
    ]

    let id: Int
    let product: String
    let color: String
    let size: String
    let price: Decimal
    let path: [String]
    let place: SearchLocation

    var categories: [String] { path.indices.map { path[...$0].joined(separator: "/") } }
  }

  let transcript: Transcript = Transcript()

  @Test func printWhatTheirCommentsSay() async throws {
    let shop = SearchIndex<Variant>.inMemory()
    let rows: [(String, String, String, Decimal, String, Double)] = [
      ("Linen shirt", "red", "S", Decimal(1_999) / 100, "Men", 59.93),
      ("Linen shirt", "blue", "XL", 25, "Men", 59.92),
      ("Silk shirt", "red", "XL", 45, "Women", 63),
    ]
    try await shop.upsert(
      rows.enumerated().map {
        Variant(
          id: $0, product: $1.0, color: $1.1, size: $1.2, price: $1.3,
          path: ["Clothes", $1.4, "Shirts"],
          place: SearchLocation(latitude: $1.5, longitude: 10.75))
      })

    var query = SearchQuery("shirt")
    query.histograms = ["price": 2]
    if let prices = try await shop.search(query).histograms?["price"] {
      print(prices.least, prices.greatest, prices.bins.map(\.count))  // 19.99 45 [2, 1]
    }

    let here = SearchLocation(latitude: 59.91, longitude: 10.75)
    let near = try await shop.search("shirt", order: .nearest(\.place, to: here)) {
      $0.place.isWithin(meters: 5_000, of: here)
    }
    print(near.hits.map { Int($0.distance ?? 0) })  // [1111, 2223]

    let men = SearchQuery(
      filter: .field("categories") == "Clothes/Men", countedFacets: ["categories"])
    let children = try await shop.search(men).counts?["categories"]?.filter {
      $0.value.description.split(separator: "/").dropLast() == ["Clothes", "Men"]
    }
    print(children?.map { "\($0.value) \($0.count)" } ?? [])  // ["Clothes/Men/Shirts 2"]

    var redXL = SearchQuery("shirt", filter: shop.filter { $0.color == "red" && $0.size == "XL" })
    redXL.grouping = SearchGrouping(by: "product")
    print(try await shop.search(redXL).hits.map(\.title.text))  // ["Silk shirt"]

    #expect(transcript.lines == (try ManualPage("docs/filters.md").promisedOutput))
  }

  @Test func keepAFieldOutOfReach() async throws {
    var query = SearchQuery("genre:crime")
    query.operators = .excluding(["genre"])  // or .none
    query.timeZone = .gmt
    query.now = Date(timeIntervalSince1970: 1_710_504_000)
    let library = try await SearchIndex.shelf()
    #expect(try await library.search(query).hits.isEmpty)
    #expect(try await library.search(query.text).hits.count == 2)
  }
}
