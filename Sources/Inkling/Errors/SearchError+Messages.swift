import Foundation
import InklingSQLite

/// The wording of every error, in one place.
extension SearchError {
  static let noTextField: SearchError = SearchError(
    .invalidSchema, "The schema needs a text field; the first one is the title.")
  static let severalBoosts: SearchError = SearchError(
    .invalidSchema, "The schema may have only one boost field.")
  static let tooManyTextFields: SearchError = SearchError(
    .invalidSchema, "The schema has more than \(SearchLimits.textFields) text fields.")
  static let noIndexOfRecords: SearchError = SearchError(
    .notFound, "A model that was made with `by:` has no index of records. Set its `records`.")
  static let negativePaging: SearchError = SearchError(
    .invalidQuery, "A query's offset and limits cannot be negative.")
  static let invalidGrouping: SearchError = SearchError(
    .invalidQuery, "A group needs at least one hit, and the limit of top hits cannot be negative.")
  static let noPlaceForValue: SearchError = SearchError(
    .invalidQuery, "A value has a place only in the order of a field, without groups.")
  static let invalidBins: SearchError = SearchError(
    .invalidQuery, "A histogram needs from 1 to \(SearchLimits.histogramBins) bins.")
  static let invalidHalfLife: SearchError = SearchError(
    .invalidQuery, "A half-life must be above zero.")
  static let invalidRadius: SearchError = SearchError(.invalidQuery, "A radius cannot be negative.")
  static let invalidOrigin: SearchError = SearchError(
    .invalidQuery, "The place to measure from needs \(validCoordinates).")
  static let queryTooLong: SearchError = SearchError(
    .limitExceeded, "The search text is longer than \(SearchLimits.queryBytes) bytes.")
  static let tooManyWords: SearchError = SearchError(
    .limitExceeded, "The search text has more than \(SearchLimits.queryWords) words.")
  static let filterTooDeep: SearchError = SearchError(
    .limitExceeded, "The filter is nested more than \(SearchLimits.nesting) deep.")
  static let tooManyRecords: SearchError = SearchError(
    .limitExceeded, "An index holds at most \(SearchLimits.records) records.")
  static let beyondRepair: SearchError = SearchError(
    .damaged,
    "The index is too damaged to repair. Restore a backup, or delete it and index again.")
  static let temporaryFolderFull: SearchError = SearchError(
    .diskFull,
    "There is no room in the temporary folder, where an index is copied. TMPDIR can name another.")
  static let writeWithinWrite: SearchError = SearchError(
    .busy, "A sequence that is being written to an index cannot write to that index itself.")
  static let missingID: SearchError = SearchError(
    .unencodableRecord, "A record's id is nil. Give it an id before you index it.")
  static let malformedData: SearchError = damaged("stored data does not decode")
  static let missingColumn: SearchError = damaged("a record is missing from a column")
  static let missingRecord: SearchError = damaged("a search term leads to no record")

  static func conflictingField(_ name: String) -> SearchError {
    SearchError(.invalidSchema, "The schema gives the name \(quoted(name)) to two properties.")
  }

  static func locationWithOtherRole(_ name: String) -> SearchError {
    SearchError(.invalidSchema, "\(quoted(name)) is a location, and so can have no other role.")
  }

  static func invalidLocation(id: String, field: String) -> SearchError {
    SearchError(
      .unencodableRecord,
      "\(quoted(field)) of record \(quoted(id)) is not a location. It needs \(validCoordinates).")
  }

  static func invalidWeight(field name: String) -> SearchError {
    SearchError(.invalidSchema, "The weight of \(quoted(name)) must be a number above zero.")
  }

  static func unknownField(_ name: String, kind: String, among names: [String], nearMiss: String?)
    -> SearchError
  {
    let hint = nearMiss.map { " Did you mean \(quoted($0))?" } ?? ""
    let known = names.isEmpty ? "none" : names.joined(separator: ", ")
    return SearchError(
      .unknownField, "\(quoted(name)) is not a \(kind).\(hint) The index has: \(known).")
  }

  static func notStored(property: String, cause: any Error) -> SearchError {
    SearchError(.unknownField, "\(quoted(property)) is not a field of the schema. \(cause)")
  }

  static func recordTooLarge(id: String) -> SearchError {
    SearchError(
      .limitExceeded, "Record \(quoted(id)) is larger than \(SearchLimits.recordBytes >> 20) MB.")
  }

  static func recordTooDeep(id: String) -> SearchError {
    SearchError(
      .limitExceeded, "Record \(quoted(id)) is nested more than \(SearchLimits.nesting) deep.")
  }

  static func unencodable(id: String, cause: any Error) -> SearchError {
    SearchError(.unencodableRecord, "Record \(quoted(id)) cannot be encoded: \(cause)")
  }

  static func changedID(_ id: String) -> SearchError {
    SearchError(.unencodableRecord, "An update cannot change the id of record \(quoted(id)).")
  }

  static func unfaithfulID(_ id: String) -> SearchError {
    SearchError(
      .unencodableRecord,
      "The id \(quoted(id)) does not decode to the id that was encoded. Encode every part of it.")
  }

  static func otherID(_ id: String) -> SearchError {
    undecodable(
      id: id,
      cause: """
        it would come back with another id. Make `id` a property that is encoded and decoded, \
        which `let id = UUID()` is not.
        """)
  }

  static func undecodable(id: String, cause: String) -> SearchError {
    SearchError(.undecodableRecord, "Record \(quoted(id)) cannot be decoded: \(cause)")
  }

  static func damagedRecord(id: String) -> SearchError {
    damaged("record \(quoted(id)) cannot be read")
  }

  static func notFound(_ path: String) -> SearchError {
    SearchError(.notFound, "There is no index at \(path).")
  }

  static func notAnIndex(_ path: String) -> SearchError {
    SearchError(.notAnIndex, "\(path) is not an Inkling index. It was left as it is.")
  }

  static func notShipped(_ path: String) -> SearchError {
    SearchError(
      .notAnIndex,
      """
      \(path) is not a shipped index: it has merged one itself, and may hold a user's records. \
      To restore a backup, open it in place of the index.
      """)
  }

  static func notAFile(_ url: String) -> SearchError {
    SearchError(.storage, "An index needs a file URL, not \(url).")
  }

  static func fileExists(_ path: String) -> SearchError {
    SearchError(.storage, "There is already a file at \(path).")
  }

  static func cannotWrite(_ path: String, cause: any Error) -> SearchError {
    guard (cause as? CocoaError)?.code != .fileWriteOutOfSpace,
      (cause as? POSIXError)?.code != .ENOSPC
    else { return diskFull(path) }
    return SearchError(.storage, "\(path) cannot be written: \(cause.localizedDescription)")
  }

  static func diskFull(_ path: String) -> SearchError {
    SearchError(.diskFull, "There is no room on the disk to write \(path).")
  }

  static func insideBundle(_ path: String) -> SearchError {
    SearchError(.readOnly, "\(path) is inside a bundle, where nothing may be written.")
  }

  static func newerFormat(_ path: String, version: Int64, newestKnown: Int64) -> SearchError {
    SearchError(
      .newerFormat,
      "\(path) has format \(version), and this release reads up to \(newestKnown).")
  }

  static func rebuildRequired(because reason: String) -> SearchError {
    SearchError(.rebuildRequired, "The index must be rebuilt, because \(reason).")
  }

  static func readOnly(_ path: String) -> SearchError {
    SearchError(.readOnly, "The index at \(path) is read-only.")
  }

  static func busy(_ path: String) -> SearchError {
    SearchError(.busy, "Another process is using \(path), and did not let go in time.")
  }

  static func damaged(_ detail: String) -> SearchError {
    SearchError(.damaged, "The index is damaged: \(detail). Check and repair it.")
  }

  init(_ error: SQLiteError, path: String) {
    self =
      switch error.cause {
      case .busy: .busy(path)
      case .readOnly: .readOnly(path)
      case .full: .diskFull(path)
      case .corrupt: .damaged(error.message)
      case .protected:
        SearchError(.deviceLocked, "\(path) is protected while the device is locked.")
      case .notADatabase: .notAnIndex(path)
      case .other: SearchError(.storage, "\(path): \(error.message).")
      }
  }

  /// Keeps a `SearchError` as it is, and wraps any other error with the code `storage`. It is not
  /// meant for `CancellationError`.
  init(wrapping error: any Error) {
    self = error as? SearchError ?? SearchError(.storage, "\(error)")
  }

  /// Whether a failure, ours or SQLite's, says that the file is damaged.
  static func isDamage(_ error: any Error) -> Bool {
    let converted = (error as? SQLiteError).map { SearchError($0, path: "") }
    return (converted ?? error as? SearchError)?.code == .damaged
  }

  private static let validCoordinates: String =
    "a latitude from -90 to 90, and then a longitude from -180 to 180"

  private static func quoted(_ name: String) -> String {
    let shown = String(name.unicodeScalars.prefix(80))
    return "“\(shown)\(shown.utf8.count < name.utf8.count ? "…" : "")”"
  }
}
