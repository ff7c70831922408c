/// How many records a write inserted, updated, left unchanged and deleted.
public struct WriteSummary: Sendable, Hashable {
  /// The records that were new.
  public internal(set) var inserted: Int = 0
  /// The records that replaced a different one with the same id.
  public internal(set) var updated: Int = 0
  /// The records that were already stored as they are, and so were not written.
  public internal(set) var unchanged: Int = 0
  /// The records that were removed.
  public internal(set) var deleted: Int = 0

  var changedCount: Int { inserted + updated + deleted }
}
