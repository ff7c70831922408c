import Inkling
internal import InklingSample

/// The towns that are compiled into the tools, for trying them with no data at hand.
package enum Sample {
  /// The attribution that the data's licence asks for wherever it is shown.
  package static let credit: String = "Towns from GeoNames (geonames.org), CC BY 4.0"

  /// What each of the towns' fields is for.
  package static let roles: FieldRoles = FieldRoles(
    id: .field("id"), text: ["title", "body"], facets: ["kind", "tags"], boost: "popularity",
    location: "location")

  /// The towns as JSON Lines.
  package static var source: ImportSource {
    let bytes = UnsafeBufferPointer(start: inkling_sample_bytes(), count: inkling_sample_size())
    return .bytes(Array(bytes), name: "the sample")
  }

  /// The towns, most populous first.
  package static func documents() throws -> [SearchDocument] {
    try DocumentReader([source]).readAll()
  }
}
