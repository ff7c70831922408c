/// The sizes past which Inkling refuses with ``SearchError/Code/limitExceeded``.
public enum SearchLimits {
  /// The most bytes in the values of one record.
  public static let recordBytes: Int = 16 << 20
  /// The most bytes of UTF-8 in a search text.
  public static let queryBytes: Int = 4096
  /// The most words in a search text.
  public static let queryWords: Int = 64
  /// The deepest nesting of lists and objects in a record, and of conditions in a filter.
  public static let nesting: Int = 64
  /// The most text fields in a schema.
  public static let textFields: Int = 100
  /// The most records in an index.
  public static let records: Int = 1 << 28 - 1
  /// The most pairs of a text and a chosen record that an index keeps. Past that it refuses
  /// nothing, but forgets the pair that counts least.
  public static let choices: Int = 2_000
  /// The most bins of a histogram.
  public static let histogramBins: Int = 1_000
}
