import Foundation
import Inkling
import InklingTerminal

/// `inkling index`
struct IndexCommand: Command {
  static let manual: Manual = Manual(
    name: "index", operands: "DB FILE...",
    summary: "Create an index, or add and replace records in one",
    details: """
      A FILE is JSON, JSON Lines, CSV or TSV, a plain list, a folder of notes or of such files, \
      or - for standard input. If any record is refused, nothing changes. Options that are left \
      out come from the existing index, or are guessed and printed.
      """,
    flags: ImportRequest.flags,
    examples: [
      "inkling index books.db books.csv",
      "inkling index books.db books.jsonl --id isbn --text title,blurb --facet genre",
      "inkling index notes.db ~/Notes",
      "inkling export old.db | inkling index new.db -",
    ])

  private let file: IndexFile
  private let request: ImportRequest

  init(_ arguments: Arguments) throws {
    file = try arguments.indexFile()
    let files = try arguments.operandsAfterIndex("FILE, the records to index (- for a pipe)")
    request = try ImportRequest(files: files, arguments: arguments)
  }

  func run(on console: Console) async throws {
    let start = ContinuousClock.now
    let summary = try await request.attempt(on: console) { try await write($0, on: console) }
    let parts = [
      (summary.inserted, "added"), (summary.updated, "replaced"), (summary.unchanged, "unchanged"),
    ]
    let counts = parts.filter { $0.0 > 0 }.map { "\($0.counting("record")) \($1)" }
    let seconds = String(format: "%.1f", start.duration(to: .now) / .seconds(1))
    console.errors.tell(
      "\(file.path): \(counts.isEmpty ? "no records" : counts.joined(separator: ", ")) in \(seconds) s."
    )
  }

  private func write(_ request: ImportRequest, on console: Console) async throws -> WriteSummary {
    guard let staging = try Staging(for: file.path) else {
      return try await update(with: request, on: console)
    }
    defer { staging.remove() }
    let job = try Import(request, into: nil, on: console)
    do {
      let summary = try await run(job, into: staging.index, on: console)
      try staging.publish()
      return summary
    } catch let error as SearchError {
      throw Failure(error, calling: staging.index, by: file.path)
    }
  }

  private func update(with request: ImportRequest, on console: Console) async throws -> WriteSummary
  {
    try await file.write(on: console) { index in
      let job = try Import(request, into: await IndexSettings(of: index), on: console)
      guard job.changesRoles else { return try await job.run(into: index) }
      return try await file.editingCopy { try await run(job, into: $0, on: console) }
    }
  }

  private func run(_ job: Import, into file: IndexFile, on console: Console) async throws
    -> WriteSummary
  {
    try await file.write(schema: job.schema, locale: request.locale, on: console) {
      try await job.run(into: $0)
    }
  }
}
