import Foundation
import Inkling
import Testing

struct PlaceTests {
  private struct Spot: Searchable, Codable {
    static let schema: SearchSchema<Spot> = [.text("name", \.name), .location("place", \.place)]

    let id: Int
    var name: String = "spot"
    var place: SearchLocation?
  }

  /// The angle between two unit vectors, which shares no formula with the engine.
  private static func meters(from one: SearchLocation, to other: SearchLocation) -> Double {
    let (a, b) = (vector(of: one), vector(of: other))
    let lengths = [a - b, a + b].map { ($0 * $0).sum().squareRoot() }
    return 2 * atan2(lengths[0], lengths[1]) * 6_371_008.8
  }

  private static func vector(of place: SearchLocation) -> SIMD3<Double> {
    let (north, east) = (place.latitude * .pi / 180, place.longitude * .pi / 180)
    return [cos(north) * cos(east), cos(north) * sin(east), sin(north)]
  }

  /// Half of them are near a pole or the date line.
  private static func place(_ dice: inout Dice) -> SearchLocation {
    func degrees(upTo most: Int) -> Double {
      let size = dice.oneIn(2) ? dice.roll(0...most * 1_000) : most * 1_000 - dice.roll(0...500)
      return dice.pick([-0.001, 0.001]) * Double(size)
    }
    return SearchLocation(latitude: degrees(upTo: 90), longitude: degrees(upTo: 180))
  }

  @Test func ordersAndRadiiAgreeWithGeometry() async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let spots = (0..<600).map {
      Spot(
        id: $0, name: dice.pick(["cafe", "park"]), place: dice.oneIn(20) ? nil : Self.place(&dice))
    }
    let index = SearchIndex<Spot>.inMemory()
    try await index.upsert(spots)
    var found = 0
    for _ in FuzzSettings.rounds(or: 40) {
      let (here, text) = (Self.place(&dice), dice.pick(["", "cafe"]))
      let due = spots.filter { $0.name.hasPrefix(text) }.compactMap(\.place)
        .map { Self.meters(from: here, to: $0) }.sorted()
      let offset = dice.pick([0, 0, 50])
      let near = try await index.search(text, order: .nearest(\.place, to: here), offset: offset)
      #expect(
        near.hits.elementsEqual(due[offset...].prefix(20)) { abs(($0.distance ?? -1) - $1) < 0.1 })

      let radius = dice.pick([100, 30_000, 2e6, 3e7])
      let within = try await index.search(text, limit: .max) {
        $0.place.isWithin(meters: radius, of: here)
      }
      #expect(within.total == due.count { $0 <= radius })
      #expect(within.hits.allSatisfy { $0.distance ?? .infinity <= radius })
      if radius < 1e5 { found += within.total }
    }
    #expect(found > 0)
    #expect(try await index.check() == [])
  }

  @Test func aRecordWithoutALocationComesLastAndAMovedOneIsFound() async throws {
    let (fiji, samoa) = (
      SearchLocation(latitude: -17, longitude: 179.9),
      SearchLocation(latitude: -17, longitude: -179.9)
    )
    let index = SearchIndex<Spot>.inMemory()
    try await index.upsert([Spot(id: 1), Spot(id: 2, place: samoa)])
    let hits = try await index.search("", order: .nearest(\.place, to: fiji)).hits
    #expect(
      hits.map(\.id) == [2, 1] && hits.map { $0.distance.map { Int($0 / 1_000) } } == [21, nil])
    #expect(hits[0][\.place] == samoa)
    #expect(try await index.search("") { !$0.place.hasValue }.hits.map(\.id) == [1])

    try await index.update(id: 1) { $0.place = fiji }
    try await index.delete { $0.place.isWithin(meters: 1, of: fiji) }
    #expect(try await index.ids() == [2])
  }

  @Test(arguments: [(91, 0), (0, -181), (.nan, 0)] as [(Double, Double)])
  func aPlaceThatIsNotOnEarthIsRefused(latitude: Double, longitude: Double) async throws {
    let (index, place) = (
      SearchIndex<Spot>.inMemory(), SearchLocation(latitude: latitude, longitude: longitude)
    )
    #expect(
      try await failure { try await index.upsert(Spot(id: 1, place: place)) } == .unencodableRecord)
    #expect(
      try await failure { try await index.search("", order: .nearest("place", to: place)) }
        == .invalidQuery)
  }
}
