import Foundation
import Inkling
import InklingImport
import InklingTerminal

/// One pass over the input, from settling the fields' roles to the commit.
actor Import {
  nonisolated let schema: SearchSchema<SearchDocument>
  /// Whether the import changes an existing index's roles or language, and not just its records.
  nonisolated let changesRoles: Bool
  /// The messages that the import has printed. A search screen hides them, so it shows them again.
  private(set) var notes: [String] = []

  private let reader: DocumentReader
  private let named: [String]
  private let existing: IndexSettings?
  private var memory: ImportMemory
  private let errors: Channel
  private let shareRead: Shared<Double?> = Shared(nil)

  /// Reads enough records to guess the roles that the request and the existing index leave open,
  /// and prints the guesses.
  init(_ request: ImportRequest, into existing: IndexSettings?, on console: Console) throws {
    let settled = existing?.completing(request.options) ?? request.options
    let reader = try DocumentReader(request.sources(on: console), options: settled)
    let roles = reader.roles
    guard !roles.text.isEmpty else {
      for notice in reader.notices { console.errors.warn(notice.description) }
      throw reader.fieldNames.isEmpty ? Failure.noRecords : Failure.noTextField
    }
    if !reader.fieldNames.isEmpty {
      if roles.id != .content, case let name = roles.id.fieldName, !reader.fieldNames.contains(name)
      {
        throw Failure.absentField(name, among: reader.fieldNames.sorted())
      }
      let guesses = roles.flags(missingFrom: settled, lists: reader.lists)
      if !guesses.isEmpty {
        notes.append("Guessed: \(guesses.joined(separator: " "))")
        console.errors.tell(notes.map { StyledLine($0) })
      }
    }
    try request.validate(among: roles.text)
    schema = roles.schema(replacing: existing, spellings: request.spellings)
    // With no records to go by, the id field is still open.
    let id = roles.id == .content && reader.fieldNames.isEmpty ? existing?.id : roles.id
    let memory = ImportMemory(id: id, lists: reader.lists, numbers: reader.searchedNumbers)
    changesRoles = existing.map { !$0.agree(with: roles, memory, request) } ?? false
    self.memory = memory
    named = request.options.namedFields
    errors = console.errors
    self.reader = reader
    self.existing = existing
  }

  /// Writes every record in one transaction, and then stores the ``ImportMemory`` if it has
  /// changed.
  func run(into index: SearchIndex<SearchDocument>) async throws -> WriteSummary {
    let bar = ProgressBar(on: errors)
    defer { bar.clear() }
    let summary = try await index.upsert(Batches { try await self.nextBatch() }) { [shareRead] in
      bar.show($0, shareRead: shareRead.withLock { $0 })
    }
    let secrets = reader.secrets.paths.union(existing?.memory.secrets ?? [])
    memory.secrets = Secrets(Array(secrets), except: named).paths.sorted()
    if memory != existing?.memory { try await index.transaction { try memory.store(in: &$0) } }
    bar.clear()
    let warnings =
      [idNote].compactMap(\.self) + reader.notices.map(\.description)
      + absentFields.map { "No record has the field '\($0)' yet." }
      + newPaths.map { "If '\($0)' is a path, earlier records have it only once imported again." }
    for warning in warnings { errors.warn(warning) }
    notes += warnings
    return summary
  }

  private var idNote: String? {
    let id = reader.roles.id
    if let old = existing?.id {
      return old.fieldName == id.fieldName
        ? nil : "Ids now come from '\(id.fieldName)'. Earlier records keep theirs."
    }
    return id == .content && reader.count > 0 && !reader.fieldNames.contains(id.fieldName)
      ? "No field looks like an id, so ids are made from the content." : nil
  }

  /// The paths, such as `author.name`, that are new to an existing index. A rebuild does not
  /// extract nested values, so earlier records lack them until they are imported again.
  private var newPaths: [String] {
    guard let info = existing?.info, info.recordCount > reader.count else { return [] }
    return reader.roles.paths.map(\.name).filter { !info.fields.map(\.name).contains($0) }
  }

  /// The fields that the command line names and that neither the input nor the index has.
  private var absentFields: [String] {
    let known = reader.fieldNames.union(existing?.info.fields.map(\.name) ?? [])
    return reader.count == 0 ? [] : Set(named).subtracting(known).sorted()
  }

  private func nextBatch() throws -> [SearchDocument] {
    var batch: [SearchDocument] = []
    let start = reader.bytesRead
    while batch.count < 256, reader.bytesRead - start < 1 << 20, let document = try reader.next() {
      batch.append(document)
    }
    let share = reader.totalBytes.map { Double(reader.bytesRead) / Double(max($0, 1)) }
    shareRead.withLock { $0 = share }
    if batch.isEmpty, reader.count > 0 { try refuseMistakenFields() }
    return batch
  }

  /// Throws if a named field is absent and looks like a typo of one that is present, or if no text
  /// field is present at all. Any other absent field may just be rare. This can be decided only
  /// after the last record.
  private func refuseMistakenFields() throws {
    let (present, text) = (reader.fieldNames.sorted(), reader.roles.text)
    let unused = present.filter { !named.contains($0) && $0 != reader.roles.id.fieldName }
    let mistyped = absentFields.first { $0.nearMiss(among: unused) != nil }
    if let name = mistyped ?? (text.contains(where: present.contains) ? nil : text.first) {
      throw Failure.absentField(name, among: present)
    }
  }
}
