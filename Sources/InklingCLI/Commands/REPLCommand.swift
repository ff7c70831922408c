import Foundation
import Inkling
import InklingImport

/// `inkling repl`
struct REPLCommand: Command {
  static let manual: Manual = Manual(
    name: "repl", operands: "[DB | FILE...]", summary: "Search as you type",
    details: """
      It opens an index, or data files, which it indexes in memory, or else a sample of towns. On \
      a terminal it is a search screen. On a pipe, or with --json, each line of input is the \
      search field's new text, and is answered before the next is read.
      """,
    flags: [.json, .noTypos] + ImportRequest.flags,
    examples: [
      "inkling repl",
      "inkling repl books.db",
      "inkling repl books.csv --text title,author",
      #"printf 's\nsa\nsao\n' | inkling repl --json"#,
    ])

  private let request: ImportRequest
  private let importFlag: Flag?
  private let printsJSON: Bool
  private let allowsTypos: Bool

  init(_ arguments: Arguments) throws {
    request = try ImportRequest(files: arguments.operands, arguments: arguments)
    importFlag = ImportRequest.flags.first(where: arguments.has)
    printsJSON = arguments.has(.json)
    allowsTypos = !arguments.has(.noTypos)
    if let importFlag, request.files.isEmpty { throw UsageError.onlyForDataFiles(importFlag) }
  }

  func run(on console: Console) async throws {
    try await openIndex(on: console).use { index in
      if request.readsStandardInput { try console.attachKeyboard() }
      if request.files.isEmpty { console.errors.tell("\(Sample.credit)") }
      try await answerLines(from: index, on: console)
    }
  }

  private func openIndex(on console: Console) async throws -> SearchIndex<Document> {
    if request.files.isEmpty {
      let index = SearchIndex.inMemory(
        schema: Sample.roles.schema(replacing: nil),
        options: IndexOptions(locale: Locale(identifier: "en")))
      try await index.upsert(Sample.documents())
      return index
    }
    if request.files.count == 1, let path = request.files.first, Self.isDatabase(path) {
      if let importFlag { throw UsageError.onlyForDataFiles(importFlag) }
      return .reading(path)
    }
    let job = try Import(request, into: nil, on: console)
    let index = SearchIndex.inMemory(schema: job.schema, options: job.options)
    _ = try await job.run(into: index)
    return index
  }

  private func answerLines(from index: SearchIndex<Document>, on console: Console) async throws {
    let fields = try await index.info().fields
    let session = index.session()
    var outcomes = session.outcomes.makeAsyncIterator()
    // Enough of an overlong line is kept for the library to refuse it.
    var lines = LineReader(longestKept: SearchLimits.queryBytes + 2, read: console.read)
    while let text = try lines.next() {
      do {
        let answer = try await Answer(fields: fields) {
          session.update(SearchQuery(text, allowsTypos: allowsTypos))
          guard let outcome = await outcomes.next() else { throw CancellationError() }
          return try outcome.result.get()
        }
        try answer.print(asJSON: printsJSON, on: console)
      } catch let error as SearchError {
        console.errors.warn(error.description)
        if printsJSON { try console.output.write(Answer.json(for: error) + "\n") }
      }
    }
  }

  /// Only a regular file is looked into, because bytes taken from a pipe would be lost.
  private static func isDatabase(_ path: String) -> Bool {
    var status = stat()
    guard path != "-", stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
      return false
    }
    let signature = Data("SQLite format 3\0".utf8)
    return (try? FileHandle(forReadingAtPath: path)?.read(upToCount: signature.count)) == signature
  }
}
