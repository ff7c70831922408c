/// The bounds that keep an import's memory and stack small, whatever a file holds.
package enum ImportLimits {
  /// The most bytes of UTF-8 that one record may take in its file.
  package static let recordBytes: Int = 16 << 20

  /// The most lists and objects that may lie inside one another, the record included.
  package static let nesting: Int = 64

  /// The most columns that a table may have.
  package static let columns: Int = 16_384

  /// How many records are looked at to learn what a file's fields hold.
  package static let previewRecords: Int = 1_000

  /// A preview of large records ends early, once it has taken this many bytes.
  static let previewBytes: Int = 8 << 20
}
