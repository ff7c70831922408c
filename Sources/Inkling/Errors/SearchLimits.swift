/// The size limits of an index. Going past one throws ``SearchError/Code/limitExceeded``, unless
/// its description says otherwise.
public enum SearchLimits {
  /// The most bytes in the values of one record.
  public static let recordBytes: Int = 16 << 20
  /// The most bytes of UTF-8 in a search text.
  public static let queryBytes: Int = 4096
  /// The most words in a search text.
  public static let queryWords: Int = 64
  /// The deepest nesting of lists and objects in a record, and of conditions in a filter.
  public static let nesting: Int = 64
  /// The most text fields in a schema. More throw ``SearchError/Code/invalidSchema``.
  public static let textFields: Int = 100
  /// The most records in an index.
  public static let records: Int = 1 << 28 - 1
  /// The most choices that an index remembers, where a choice is a search text and the record that
  /// was chosen for it. Past this limit nothing is thrown: the weakest choice is forgotten.
  public static let choices: Int = 2_000
  /// The most bins in a histogram. More throw ``SearchError/Code/invalidQuery``.
  public static let histogramBins: Int = 1_000
}
