import Inkling

/// A `--near`, with any `--within`.
struct PlaceRequest: Sendable {
  private let origin: SearchLocation
  private let kilometers: Double?

  /// Returns `nil` if no place is given.
  init?(_ arguments: Arguments) throws {
    kilometers = try arguments.amount(.within)
    let origin = try arguments.value(
      .near, expected: "a latitude and a longitude, as in 48.14,11.58"
    ) {
      SearchLocation(fieldValue: .text($0))
    }
    guard let origin else {
      if kilometers != nil { throw UsageError.missing("--near LAT,LON, which --within needs") }
      return nil
    }
    self.origin = origin
  }

  /// Narrows a query to the radius, and returns the order by distance.
  func apply(to query: inout SearchQuery, over fields: [FieldInfo]) throws -> SearchOrder {
    guard let field = fields.first(where: \.isLocation)?.name else {
      throw UsageError.missing("a location field, which 'inkling index --location FIELD' gives")
    }
    if let kilometers {
      query.filter =
        query.filter && SearchFilter.field(field).isWithin(meters: kilometers * 1_000, of: origin)
    }
    return .nearest(field, to: origin)
  }
}

extension Flag {
  static let near: Flag = Flag(
    "--near", "LAT,LON", help: "List the nearest first, after any other order, with their distances"
  )
  static let within: Flag = Flag("--within", "KM", help: "List only what is this close to --near")
}
