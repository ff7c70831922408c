/// Limits that keep an import's memory small whatever a file holds. The library's own limits apply
/// too.
package enum ImportLimits {
  /// The most columns that a table may have.
  package static let columns: Int = 16_384

  /// How many records are looked at to learn what a file's fields hold.
  package static let previewRecords: Int = 1_000

  /// A preview of large records ends early, once it has taken this many bytes.
  static let previewBytes: Int = 8 << 20
}
