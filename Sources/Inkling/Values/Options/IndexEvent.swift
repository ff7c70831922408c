/// Something that an index has done, and how long it took. It holds no text of a query or a record.
public struct IndexEvent: Sendable, Hashable {
  /// A kind of event. Later releases may add more.
  public struct Kind: Sendable, Hashable, CustomStringConvertible {
    /// The name of the kind.
    public let description: String

    /// A search found its page of hits, and any counts that it asked for.
    public static let search: Kind = Kind(description: "search")
    /// A write was committed.
    public static let commit: Kind = Kind(description: "commit")
    /// The index was rebuilt, because its schema or format changed, or to repair or compact it.
    public static let rebuild: Kind = Kind(description: "rebuild")
  }

  /// What was done.
  public let kind: Kind
  /// How long the work took, not counting the time spent waiting for earlier work.
  public let duration: Duration
  /// The number of hits on the page, of records that the write changed, or of records that were
  /// rebuilt.
  public let recordCount: Int
}
