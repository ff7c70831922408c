/// The matches of a ``SearchModel`` that are in one group of its ``SearchConfiguration/grouping``.
public struct MatchSection<Record>: Identifiable {
  /// The value of the facet that the matches share, which is null for the records that have none.
  public let value: FieldValue
  /// The value's label from ``SearchConfiguration/label``, or an empty string for null.
  public let label: String
  /// The exact number of matches in the group, which may be more than it lists.
  public let count: Int
  /// The group's best matches, up to ``SearchGrouping/hitsPerGroup``.
  public let matches: [Record]

  /// The value, which no two sections share.
  public var id: FieldValue { value }
}

extension MatchSection: Sendable where Record: Sendable {}
extension MatchSection: Equatable where Record: Equatable {}
