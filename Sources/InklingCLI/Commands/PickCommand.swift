import Inkling
import InklingImport
import InklingREPL
import InklingTerminal

/// `inkling pick`
struct PickCommand: Command {
  static let manual: Manual = Manual(
    name: "pick", operands: "[DB | FILE]", summary: "Choose a line or a record, and print it",
    details: """
      It searches an index, a data file, or else the lines of standard input, and draws on the \
      terminal even when its output is redirected. It prints the chosen line, or the chosen \
      record's id. It exits with 1 if nothing matched, 2 on an error, and 130 if you cancel.
      """,
    flags: [.query, .multi, .print, .learn] + QueryRequest.flags + ImportRequest.flags,
    failureStatus: .wrongUsage,
    examples: [
      "git ls-files | inkling pick",
      "inkling pick books.db --query wizard --multi --learn",
      "inkling pick bookmarks.json --print url",
    ])

  private let request: ImportRequest
  private let queryRequest: QueryRequest
  private let text: String
  private let purpose: ScreenSetup.Purpose
  private let printedField: String?
  private let learns: Bool

  init(_ arguments: Arguments) throws {
    if let extra = arguments.operands.dropFirst().first { throw UsageError.unexpected(extra) }
    request = try ImportRequest(files: [arguments.operands.first ?? "-"], arguments: arguments)
    queryRequest = try QueryRequest(arguments)
    text = try arguments.value(.query) ?? ""
    purpose = arguments.has(.multi) ? .pickSeveral : .pickOne
    printedField = try arguments.value(.print)
    learns = arguments.has(.learn)
  }

  func run(on console: Console) async throws {
    if request.readsStandardInput, console.isInputTyped() {
      throw UsageError.missing("DB or FILE, or lines from a pipe")
    }
    let file = IndexFile(path: request.files[0])
    if learns, !file.isDatabase { throw UsageError.onlyForIndexes(.learn) }
    let terminal = try console.terminal()
    let chosen: [[UInt8]]?
    if let lines = try lines(on: console) {
      chosen = try await pickLines(from: lines, setup: setup(for: nil), on: terminal)
    } else {
      chosen = try await request.withIndex(on: console) { index, notes in
        guard let choice = try await pickRecords(from: index, notes: notes, on: terminal) else {
          return nil
        }
        let values = try choice.hits.map { Array(try printedValue(of: $0).utf8) }
        if learns { await record(choice, in: file, on: console) }
        return values
      }
    }
    guard let chosen else { throw Exit(status: .cancelled) }
    guard !chosen.isEmpty else { throw Exit(status: .failure) }
    try console.print(lines: chosen)
  }

  /// The input as plain lines, or `nil` if it must be read as records: it is an index or a data
  /// file, or the options refer to fields.
  private func lines(on console: Console) throws -> AsyncThrowingStream<[[UInt8]], any Error>? {
    let path = request.files[0]
    let readsFields = request.flags.contains { $0 != .format || request.options.format != .lines }
    if readsFields || printedField != nil || queryRequest.namesFields { return nil }
    if request.readsStandardInput { return LineReader.batches(from: console.read) }
    if FileStatus(of: path) == .pipe, case let pipe = try ByteStream.open(path) {
      return LineReader.batches { try ByteStream.read(pipe, named: path) }
    }
    guard !IndexFile(path: path).isDatabase,
      let lines = try ImportSource.path(path).lines(request.options)
    else { return nil }
    return AsyncThrowingStream {
      $0.yield(lines.map { Array($0.utf8) })
      $0.finish()
    }
  }

  private func pickRecords(
    from index: SearchIndex<SearchDocument>, notes: [String], on terminal: FileStream
  ) async throws -> Choice? {
    var setup = try await setup(for: index)
    setup.notes = notes
    return try await runSearchScreen(index: index, setup: setup, on: terminal)
  }

  /// Records the choice in the index. A failure is only a warning, so the user still gets what they
  /// chose.
  private func record(_ choice: Choice, in file: IndexFile, on console: Console) async {
    do {
      try await file.write(on: console) { index in
        for hit in choice.hits { try await index.recordChoice(id: hit.id, for: choice.text) }
      }
    } catch {
      console.errors.warn("The choice was not recorded. \(error)")
    }
  }

  private func setup(for index: SearchIndex<SearchDocument>?) async throws -> ScreenSetup {
    var setup = ScreenSetup(title: request.title, purpose: purpose)
    setup.query = try await queryRequest.query(for: index, checked: true)
    setup.query.text = text
    if let index { setup.shownFields = try await IndexSettings(of: index).shownFields }
    return setup
  }

  private func printedValue(of hit: SearchHit<SearchDocument>) throws -> String {
    guard let printedField else { return hit.id }
    let fields = try hit.record().fields.merging(["id": .text(hit.id)]) { own, _ in own }
    let alike = fields.keys.filter { FieldName.key($0) == FieldName.key(printedField) }
    guard let value = FieldPath(alike.count == 1 ? alike[0] : printedField).value(in: fields) else {
      throw Failure.unprintableField(printedField, record: hit.id, among: fields.keys.sorted())
    }
    return value.description
  }
}

extension Flag {
  static let query: Flag = Flag("--query", "TEXT", help: "The text to start with")
  static let multi: Flag = Flag("--multi", help: "Mark several with Tab")
  static let learn: Flag = Flag(
    "--learn", help: "Record the choice in the index, so that it comes first next time")
  static let print: Flag = Flag(
    "--print", "FIELD", help: "Print this field of a record instead of its id")
}
