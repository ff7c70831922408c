/// How many hits are loaded at a time, and how many are kept.
struct Paging {
  let pageSize: Int
  let hitLimit: Int
}

/// Where in a list of hits to begin.
enum HitPlace: Sendable {
  case offset(Int)
  /// The first hit that does not come before a value of the field that orders the list.
  case value(FieldValue)
}

extension SearchConfiguration {
  var paging: Paging {
    let pageSize = min(max(1, pageSize), SearchLimits.records)
    // With fewer than two pages, loading one would drop the hit that the user is looking at.
    let hitLimit = max(2 * pageSize, min(loadedHitLimit ?? .max, SearchLimits.records))
    return Paging(pageSize: pageSize, hitLimit: hitLimit)
  }
}
