/// How the numbers or the dates of a facet are spread among the matches, as a price slider shows them.
public struct FacetHistogram: Sendable, Hashable {
  /// One bar of the histogram. All bins have the same width.
  public struct Bin: Sendable, Hashable {
    /// The lowest value that belongs in the bin.
    public let lowerBound: FieldValue
    /// The value at which the next bin begins. It is excluded from every bin but the last.
    public let upperBound: FieldValue
    /// The number of values in it. Each element of a list counts.
    public let count: Int
  }

  /// The lowest value of any match.
  public let least: FieldValue
  /// The highest value of any match.
  public let greatest: FieldValue
  /// The bins, from ``least`` to ``greatest``. If those are equal, there is one bin.
  public let bins: [Bin]
}
