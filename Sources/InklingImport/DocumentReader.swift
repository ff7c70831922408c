import Inkling

/// Streams documents from any number of sources, in memory that does not grow with their text.
///
/// ```swift
/// let reader = try DocumentReader([.path("books.csv")])
/// while let document = try reader.next() { … }
/// ```
package final class DocumentReader {
  /// What each field is for: as the options say, and otherwise as the first records suggest.
  package let roles: FieldRoles

  /// How many bytes the sources hold, if that can be known beforehand.
  package let totalBytes: Int?

  /// The name of every field in the records read so far, the first ones included.
  package private(set) var fieldNames: Set<String>

  /// How many documents have been handed out.
  package private(set) var count: Int = 0

  private let options: ImportOptions
  private let fieldNotices: [ImportNotice]
  private var records: RecordChain
  private var preview: ArraySlice<Record>
  private var duplicates: DuplicateFinder = DuplicateFinder()

  /// Opens the sources and reads far enough to settle ``roles``.
  package init(_ sources: [ImportSource], options: ImportOptions = ImportOptions()) throws {
    let sizes = sources.compactMap(\.size)
    totalBytes = sizes.count == sources.count ? sizes.reduce(0, +) : nil
    records = RecordChain(sources, options: options)
    preview = try records.preview()[...]
    fieldNames = Set(preview.lazy.flatMap(\.fields.keys))
    let profiles = FieldProfile.profiles(of: preview.map(\.fields))
    let roles = FieldRoles(guessedFrom: profiles, options: options)
    self.roles = roles
    self.options = options
    fieldNotices = profiles.filter {
      $0.isMisordered && roles.facets.contains($0.name) && $0.name != roles.boost
    }
    .map { .comparesAsText(field: $0.name) }
    if options.id == nil, options.wrapperKey == nil, roles.id == .content { try refuseWrapper() }
  }

  /// How many bytes have been taken from the sources.
  package var bytesRead: Int { records.bytesRead }

  /// What the user should know about the documents read so far.
  package var notices: [ImportNotice] { records.notices + fieldNotices + duplicates.notices }

  /// The next document, or nil after the last.
  package func next() throws -> Document? {
    guard let record = try preview.popFirst() ?? records.next() else { return nil }
    let document = try roles.document(from: record, options: options)
    duplicates.add(document.id, at: record.location)
    if fieldNames.count < ImportLimits.columns { fieldNames.formUnion(record.fields.keys) }
    count += 1
    return document
  }

  /// All the documents that are left.
  package func readAll() throws -> [Document] {
    var documents: [Document] = []
    while let document = try next() { documents.append(document) }
    return documents
  }

  /// Web services answer `{"items": [{…}, {…}]}`, which would pass for a single record.
  private func refuseWrapper() throws {
    guard preview.count == 1, let record = preview.first else { return }
    for (name, value) in record.fields.sorted(by: { $0.key < $1.key }) {
      if case .list(let items) = value, case .object = items.first {
        throw ImportError(.wrappedRecords(member: name), at: record.location)
      }
    }
  }
}
