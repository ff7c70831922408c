/// Groups hits by the value of a facet, such as to show one hit for each mail thread, or a section
/// for each genre.
///
/// ```swift
/// query.grouping = SearchGrouping(by: \Book.genre, hitsPerGroup: 3)
/// for hit in try await library.search(query).hits { print(hit, hit.group?.count ?? 0) }
/// ```
///
/// Groups are ordered by their best hits, and the hits of a group are listed together. A query's
/// offset and limit count the listed hits, but the total counts every match. A record whose facet
/// is a list is grouped by the first element. Records without a value form one group, whose value
/// is null.
public struct SearchGrouping: Sendable, Hashable, Codable {
  /// The name of the facet.
  public var field: String
  /// The most hits that a group lists. It must be at least 1.
  public var hitsPerGroup: Int
  /// The most hits to put in ``SearchPage/topHits``.
  public var topHitLimit: Int

  /// Creates a grouping by the facet with a name.
  public init(by field: String, hitsPerGroup: Int = 1, topHitLimit: Int = 3) {
    self.field = field
    self.hitsPerGroup = hitsPerGroup
    self.topHitLimit = topHitLimit
  }

  /// Creates a grouping by a property.
  public init<Record: Searchable>(
    by property: PartialKeyPath<Record>, hitsPerGroup: Int = 1, topHitLimit: Int = 3
  ) {
    self.init(
      by: Record.schema.name(of: property), hitsPerGroup: hitsPerGroup, topHitLimit: topHitLimit)
  }
}
