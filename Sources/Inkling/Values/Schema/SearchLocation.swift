/// A place on the earth, in degrees.
///
/// ```swift
/// let schema: SearchSchema<Shop> = [.text("name", \.name), .location("place", \.place)]
/// let page = try await shops.search("bakery", order: .nearest(\.place, to: here)) {
///   $0.place.isWithin(meters: 2_000, of: here)
/// }
/// ```
public struct SearchLocation: Sendable, Hashable, Codable {
  /// From -90 at the South Pole to 90 at the North Pole.
  public var latitude: Double
  /// From -180 to 180, with the east above zero.
  public var longitude: Double

  /// Creates a location. One that is out of range is refused when it is indexed or searched from.
  public init(latitude: Double, longitude: Double) {
    (self.latitude, self.longitude) = (latitude, longitude)
  }

  var isValid: Bool { abs(latitude) <= 90 && abs(longitude) <= 180 }
}

extension SearchLocation: FieldConvertible {
  /// A list of the latitude and the longitude.
  public var fieldValue: FieldValue { [.number(latitude), .number(longitude)] }

  /// Creates a location from a list of a latitude and a longitude, or from a text such as
  /// `48.14, 11.58`, if they are in range.
  public init?(fieldValue: FieldValue) {
    let numbers: [Double?] =
      switch fieldValue {
      case .list(let values): values.map { $0.number ?? $0.spelledValue?.number }
      case .text(let text): text.split { $0 == "," || $0.isWhitespace }.map { Double($0) }
      default: []
      }
    guard numbers.count == 2, let latitude = numbers[0], let longitude = numbers[1] else {
      return nil
    }
    self.init(latitude: latitude, longitude: longitude)
    guard isValid else { return nil }
  }
}
