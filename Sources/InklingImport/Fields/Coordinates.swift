import Inkling

/// Finds where records have their latitude and longitude.
enum Coordinates {
  private static let latitudes: [String] = RoleNames.split("lat latitude latitud breitengrad")
  private static let longitudes: [String] = RoleNames.split(
    "lon lng long longitude longitud längengrad")

  /// The path that reads the field `name` as latitude and then longitude. GeoJSON stores them the
  /// other way round, so its `geometry.coordinates` is read in reverse.
  static func path(for name: String) -> String {
    name.hasSuffix("geometry.coordinates") ? "\(name).1\(FieldPath.joiner)\(name).0" : name
  }

  /// Guesses the location's path: two fields such as `start_lat` and `start_lng`, or else a GeoJSON
  /// point. Any other list of two numbers is not guessed, because its order is unknown.
  static func guess(among fields: [FieldProfile], of records: [Record]) -> String? {
    func named(_ words: [String]) -> [(name: String, rest: [String])] {
      fields.filter { $0.kind == .number && !$0.isList && $0.words.contains(where: words.contains) }
        .map { ($0.name, FieldName.words($0.name).filter { !words.contains($0) }) }
    }
    let pairs = named(latitudes).sorted { $0.rest.count < $1.rest.count }.flatMap { latitude in
      named(longitudes).filter { $0.rest == latitude.rest }.map {
        latitude.name + FieldPath.joiner + $0.name
      }
    }
    return (pairs + [path(for: "geometry.coordinates")]).first { name in
      let values = records.compactMap { FieldPath(name).value(in: $0.fields) }.filter { $0 != "" }
      return values.count { SearchLocation(fieldValue: $0) != nil } * 2 > values.count
    }
  }
}
