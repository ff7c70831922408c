import Inkling

/// Streams documents from any number of sources, in memory that does not grow with their text.
///
/// ```swift
/// let reader = try DocumentReader([.path("books.csv")])
/// while let document = try reader.next() { … }
/// ```
package final class DocumentReader {
  /// The role of each field, as given in the options or else guessed from the first records.
  package let roles: FieldRoles

  /// The fields whose text is split into lists, as "Crime, Drama" is.
  package var lists: [String] { listColumns.map(\.name) }

  /// The searched fields that hold numbers.
  package let searchedNumbers: [String]

  /// How many bytes the sources hold, if that can be known beforehand.
  package let totalBytes: Int?

  /// The name of every field in the records read so far, including those read ahead for guessing.
  package private(set) var fieldNames: Set<String>

  /// How many documents have been handed out.
  package private(set) var count: Int = 0

  /// The fields that hold passwords and the like in the records read so far.
  package private(set) var secrets: Secrets

  private let options: ImportOptions
  private let listColumns: [ListColumn]
  private let paths: [FieldPath]
  private let fieldNotices: [ImportNotice]
  private var locationNotice: ImportNotice?
  private var records: RecordChain
  private var preview: ArraySlice<Record>
  private var ids: RecordIDs

  /// Opens the sources and reads far enough to settle ``roles``.
  package init(_ sources: [ImportSource], options: ImportOptions = ImportOptions()) throws {
    let sizes = sources.compactMap(\.size)
    totalBytes = sizes.count == sources.count ? sizes.reduce(0, +) : nil
    records = RecordChain(sources, options: options)
    let first = try records.preview()
    let lists = ListColumn.columns(of: first, options: options)
    let secrets = first.reduce(into: Secrets(except: options.namedFields)) {
      $0.learn(from: $1.fields)
    }
    let profiles = FieldProfile.profiles(
      of: first.map { lists.reduce(into: secrets.removed(from: $0.fields)) { $1.split(in: &$0) } })
    let roles = FieldRoles(
      guessedFrom: profiles, of: first, lists: lists.map(\.name), options: options)
    (self.roles, self.options, self.secrets) = (roles, options, secrets)
    (preview, listColumns, paths) = (first[...], lists, roles.paths)
    ids = RecordIDs(roles.id, first: first, options: options)
    fieldNames = Set(first.lazy.flatMap(\.fields.keys)).union(profiles.map(\.name))
    searchedNumbers =
      options.text == nil
      ? profiles.filter { $0.kind == .number && roles.text.contains($0.name) }.map(\.name)
      : options.history.numbers
    fieldNotices = profiles.filter {
      $0.isMisordered && roles.facets.contains($0.name) && $0.name != roles.boost
    }
    .map { .comparesAsText($0.name) }
    for path in paths where first.contains(where: { path.value(in: $0.fields) != nil }) {
      if Self.hasAllParts(of: path, among: fieldNames) { fieldNames.insert(path.name) }
    }
  }

  /// Whether every part of a joined path such as `first + last` is a known field. A path with a
  /// mistyped part still gives a value, so without this check the mistake would go unreported.
  private static func hasAllParts(of path: FieldPath, among names: Set<String>) -> Bool {
    path.parts.count == 1 || path.parts.allSatisfy(names.contains)
  }

  /// How many bytes have been taken from the sources.
  package var bytesRead: Int { records.bytesRead }

  /// What the user should know about the documents read so far.
  package var notices: [ImportNotice] {
    records.notices + fieldNotices + secrets.paths.sorted().map { .secret($0) } + ids.notices
      + [locationNotice].compactMap(\.self)
  }

  /// The next document, or nil after the last.
  package func next() throws -> SearchDocument? {
    guard var record = try preview.popFirst() ?? records.next() else { return nil }
    if fieldNames.count < ImportLimits.columns { fieldNames.formUnion(record.fields.keys) }
    secrets.learn(from: record.fields)
    let id = try ids.identify(&record)
    let shown = paths.isEmpty ? [:] : secrets.removed(from: record.fields)
    for path in paths {
      guard let value = path.value(in: shown) else { continue }
      if path.name == roles.location, path.parts.count > 1, SearchLocation(fieldValue: value) == nil
      {
        if value != "" {
          locationNotice = locationNotice ?? .noLocation(value.description, at: record.location)
        }
        continue
      }
      record.fields[path.name] = value
      if Self.hasAllParts(of: path, among: fieldNames) { fieldNames.insert(path.name) }
    }
    for column in listColumns { column.split(in: &record.fields) }
    try roles.readBoost(in: &record, options: options)
    count += 1
    return SearchDocument(id: id, fields: record.fields)
  }

  /// All the documents that are left.
  package func readAll() throws -> [SearchDocument] {
    var documents: [SearchDocument] = []
    while let document = try next() { documents.append(document) }
    return documents
  }
}
