/// How the numbers or the dates of a facet are spread among the matches, as a price slider shows them.
public struct FacetHistogram: Sendable, Hashable {
  /// One of some stretches of equal width.
  public struct Bin: Sendable, Hashable {
    /// The lowest value that it takes.
    public let lowerBound: FieldValue
    /// The value at which the next bin begins. Only the last bin takes this value itself.
    public let upperBound: FieldValue
    /// The number of values in it. Each element of a list counts.
    public let count: Int
  }

  /// The lowest value of any match.
  public let least: FieldValue
  /// The highest value of any match.
  public let greatest: FieldValue
  /// From the least value to the greatest. If those are equal, there is one bin.
  public let bins: [Bin]
}
