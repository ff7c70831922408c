import Foundation
import Inkling
import InklingImport

/// One pass over the input, from settling the fields' roles to the commit.
actor Import {
  nonisolated let schema: SearchSchema<Document>

  private let reader: DocumentReader
  private let named: [String]
  private let existing: IndexSettings?
  private let errors: Channel
  private let shareRead: Shared<Double?> = Shared(nil)

  /// Reads far enough to guess what the request and the existing index leave open, and says so.
  init(_ request: ImportRequest, into existing: IndexSettings?, on console: Console) throws {
    let settled = existing?.completing(request.options) ?? request.options
    let reader = try DocumentReader(request.sources(on: console), options: settled)
    let roles = reader.roles
    guard !roles.text.isEmpty else {
      for notice in reader.notices { console.errors.warn(notice.description) }
      throw reader.fieldNames.isEmpty ? Failure.noRecords : Failure.noTextField
    }
    if !reader.fieldNames.isEmpty {
      if case .field(let name) = roles.id, !reader.fieldNames.contains(name) {
        throw Failure.absentField(name, among: reader.fieldNames.sorted())
      }
      let guesses = roles.flags(missingFrom: settled)
      if !guesses.isEmpty { console.errors.tell("Guessed: \(guesses.joined(separator: " "))") }
      if settled.id == nil, roles.id == .content {
        console.errors.warn("No field looks like an id, so ids are made from the content.")
      }
    }
    schema = roles.schema(replacing: existing)
    named = request.options.namedFields
    errors = console.errors
    self.reader = reader
    self.existing = existing
  }

  /// Writes every record in one transaction.
  func run(into index: SearchIndex<Document>) async throws -> WriteSummary {
    let bar = ProgressBar(on: errors)
    defer { bar.clear() }
    let documents = Batches { try await self.nextBatch() }
    let summary = try await index.upsert(documents) { [shareRead] in
      bar.show($0, shareRead: shareRead.withLock { $0 })
    }
    bar.clear()
    let id = reader.roles.id
    if let old = existing?.id, old.fieldName != id.fieldName {
      errors.warn("Ids now come from '\(id.fieldName)'. Earlier records keep theirs.")
    }
    // With no records to go by, the id field is still open.
    if id != existing?.id, id != .content || reader.count > 0 {
      try await IndexSettings.store(id, in: index)
    }
    for notice in reader.notices { errors.warn(notice.description) }
    for name in absentFields { errors.warn("No record has the field '\(name)' yet.") }
    return summary
  }

  /// The fields that the command line names and that neither the input nor the index has.
  private var absentFields: [String] {
    let known = reader.fieldNames.union(existing?.info.fields.map(\.name) ?? [])
    return reader.count == 0 ? [] : Set(named).subtracting(known).sorted()
  }

  private func nextBatch() throws -> [Document] {
    var batch: [Document] = []
    let start = reader.bytesRead
    while batch.count < 256, reader.bytesRead - start < 1 << 20, let document = try reader.next() {
      batch.append(document)
    }
    let share = reader.totalBytes.map { Double(reader.bytesRead) / Double(max($0, 1)) }
    shareRead.withLock { $0 = share }
    if batch.isEmpty, reader.count > 0 { try refuseMistakenFields() }
    return batch
  }

  /// A field may be absent because it is rare, but not if it is a near miss of one that is present,
  /// or if that leaves nothing to search. Only the last record settles it.
  private func refuseMistakenFields() throws {
    let (present, text) = (reader.fieldNames.sorted(), reader.roles.text)
    let unused = present.filter { !named.contains($0) && $0 != reader.roles.id.fieldName }
    let mistyped = absentFields.first { $0.nearMiss(among: unused) != nil }
    if let name = mistyped ?? (text.contains(where: present.contains) ? nil : text.first) {
      throw Failure.absentField(name, among: present)
    }
  }
}
