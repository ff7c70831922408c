import Foundation
import Inkling
import InklingImport
import InklingREPL

/// `inkling repl`
struct REPLCommand: Command {
  static let manual: Manual = Manual(
    name: "repl", operands: "[DB | FILE...]", summary: "Search as you type",
    details: """
      It opens an index, or data files, which it indexes in memory, or else a sample of towns. On \
      a terminal it is a search screen. On a pipe, or with --json, each line of input is the \
      search field's new text, and is answered before the next is read.
      """,
    flags: [.json] + QueryRequest.flags + QueryRequest.answerFlags + ImportRequest.flags,
    examples: [
      "inkling repl",
      "inkling repl books.db",
      "inkling repl books.db --filter genre=fantasy --order -year",
      "inkling repl books.csv --text title,author",
      #"printf 's\nsa\nsao\n' | inkling repl --json"#,
    ])

  private let request: ImportRequest
  private let printsJSON: Bool
  private let queryRequest: QueryRequest

  init(_ arguments: Arguments) throws {
    request = try ImportRequest(files: arguments.operands, arguments: arguments)
    printsJSON = arguments.has(.json)
    queryRequest = try QueryRequest(arguments)
    if let flag = request.flags.first, request.files.isEmpty {
      throw UsageError.onlyForDataFiles(flag)
    }
  }

  func run(on console: Console) async throws {
    guard !request.files.isEmpty else {
      let index = SearchIndex.inMemory(
        schema: Sample.roles.schema(replacing: nil),
        options: SearchIndexOptions(locale: Locale(identifier: "en")))
      try await index.upsert(Sample.documents())
      console.errors.tell("\(Sample.credit)")
      return try await search(index, title: Sample.credit, notes: [], on: console)
    }
    try await request.withIndex(on: console) { index, notes in
      if request.readsStandardInput { try console.attachKeyboard() }
      try await search(index, title: request.title, notes: notes, on: console)
    }
  }

  private func search(
    _ index: SearchIndex<SearchDocument>, title: String, notes: [String], on console: Console
  ) async throws {
    let settings = try await IndexSettings(of: index)
    var query = try await queryRequest.query(for: index, checked: true)
    if console.isInteractive(), !printsJSON {
      query.partialMatches = queryRequest.partialMatches ?? .whenEmpty
      var setup = ScreenSetup(title: title, query: query, notes: notes)
      setup.shownFields = settings.shownFields
      try await runSearchScreen(index: index, setup: setup, on: console.terminal())
    } else {
      try await answerLines(with: query, from: index, settings: settings, on: console)
    }
  }

  private func answerLines(
    with query: SearchQuery, from index: SearchIndex<SearchDocument>, settings: IndexSettings,
    on console: Console
  ) async throws {
    var query = query
    let session = index.session()
    var outcomes = session.outcomes.makeAsyncIterator()
    // An overlong line is cut just past the limit, so that the library still refuses it.
    var lines = LineReader(longestKept: SearchLimits.queryBytes + 2, read: console.read)
    while let text = try lines.next() {
      do {
        let answer = try await Answer(settings: settings) {
          query.text = text
          session.update(query)
          // A session gives the hits first, and then the same hits with their counts.
          while let page = try await outcomes.next()?.result.get() {
            if page.counts != nil || !query.wantsCounts { return page }
          }
          throw CancellationError()
        }
        try answer.print(asJSON: printsJSON, on: console)
      } catch let error as SearchError {
        console.errors.warn(error.description)
        if printsJSON { try console.output.write(Answer.json(for: error) + "\n") }
      }
    }
  }
}
