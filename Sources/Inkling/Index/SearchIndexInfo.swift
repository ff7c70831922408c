import Foundation

/// Facts about an index.
public struct SearchIndexInfo: Sendable, Hashable {
  /// The number of records.
  public let recordCount: Int
  /// The fields, the title first.
  public let fields: [FieldInfo]
  /// The fields that were added to the schema, but could not be filled in for every record from
  /// what was stored. ``SearchIndex/synchronize(with:progress:)-(Sequence<Record>,_)`` fills them
  /// in.
  public let incompleteFields: [String]
  /// The language that text is folded and sorted in.
  public let locale: Locale
  /// The versions of the analyser and of the Unicode data that the index was built with.
  public let textRules: String
  /// The version of the file format.
  public let formatVersion: Int
  /// The size of the database, in bytes.
  public let byteCount: Int
  /// Why some stored records no longer decode, after a change to their type. Only a sample of the
  /// records is tried. ``SearchIndex/check()`` tries them all.
  public let decodingError: SearchError?

  init(_ snapshot: Snapshot, decodingError: SearchError?) throws {
    self.decodingError = decodingError
    let manifest = snapshot.layout.manifest
    recordCount = snapshot.state.recordCount
    fields = manifest.fields
    incompleteFields = manifest.incompleteFields
    locale = Locale(identifier: manifest.locale)
    textRules = manifest.rules
    formatVersion = Int(FileFormat.version)
    byteCount = try FileFormat.byteCount(of: snapshot.connection)
  }
}
