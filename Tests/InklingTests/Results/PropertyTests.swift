import Foundation
import Inkling
import Testing

/// The kinds of property that a filter and a hit can name.
struct PropertyTests {
  private struct Address: Codable {
    struct Region: Codable { let country: String }

    let city: String
    let region: Region
  }

  private struct Order: Searchable, Codable {
    static let schema: SearchSchema<Order> = [
      .text("item", \.item), .facet("price", \.price), .facet("city", \.address.city),
      .facet("country", \.address.region.country), .facet("billed", \.billing?.city),
    ]

    let id: Int
    let item: String
    var price: Decimal
    let address: Address
    var billing: Address?
    var note: String = "fragile"
  }

  private let orders: SearchIndex<Order> = .inMemory()

  init() async throws {
    let (oslo, lund) = (
      Address(city: "Oslo", region: .init(country: "NO")),
      Address(city: "Lund", region: .init(country: "SE"))
    )
    try await orders.upsert([
      Order(id: 1, item: "Lamp", price: Decimal(1_999) / 100, address: oslo, billing: lund),
      Order(id: 2, item: "Desk", price: 250, address: lund),
    ])
  }

  @Test func aDecimalFiltersAndComesBackAsItWas() async throws {
    let price = Decimal(1_999) / 100
    #expect(try await orders.search("") { $0.price == price }.hits.map { $0[\.price] } == [price])
    #expect(try await orders.search("") { $0.price > price }.hits.map { $0[\.price] } == [250])
  }

  @Test func aDecimalLiteralIsThePriceThatItSpells() async throws {
    #expect(try await orders.search("") { $0.price == 19.99 }.hits.map(\.id) == [1])
    for cents in 1..<10_000 {
      #expect(Decimal(Double(cents) / 100).fieldValue == (Decimal(cents) / 100).fieldValue)
    }
    #expect(Decimal(Int64.max).fieldValue == .integer(.max))
  }

  @Test func aDecimalThatIsNotANumberIsRefused() async throws {
    var order = try #require(await orders.record(id: 1))
    order.price = .nan
    #expect(try await failure { try await orders.upsert(order) } == .unencodableRecord)
  }

  @Test func aFilterFollowsANestedKeyPath() async throws {
    #expect(try await orders.search("") { $0.address.city == "Lund" }.hits.map(\.id) == [2])
    #expect(try await orders.search("") { $0.address.region.country == "NO" }.hits.map(\.id) == [1])
    #expect(try await orders.search("") { $0[\.billing?.city] == "Lund" }.hits.map(\.id) == [1])
  }

  @Test func aHitReadsAPropertyThatIsNoFieldFromItsRecord() async throws {
    let hit = try #require(await orders.search("lamp").hits.first)
    #expect(hit[\.note] == "fragile" && hit[\.id] == 1)
  }
}
