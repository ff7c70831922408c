/// The hits of a ``SearchModel`` that are in one group of its ``SearchConfiguration/grouping``.
public struct SearchSection<Record: Identifiable & SendableMetatype>: Identifiable, Equatable,
  Sendable
where Record.ID: Codable & Sendable {
  /// The value of the facet that the hits share, which is null for the records that have none.
  public let value: FieldValue
  /// The value's label from ``SearchConfiguration/label``, or an empty string for null.
  public let label: String
  /// The exact number of matches in the group, which may be more than it lists.
  public let count: Int
  /// Those of the group's best hits that are loaded.
  public let hits: [SearchHit<Record>]

  /// The value, which no two sections share.
  public var id: FieldValue { value }
}
