import Inkling

/// `inkling search`
struct SearchCommand: Command {
  static let manual: Manual = Manual(
    name: "search", operands: "DB [--] QUERY", summary: "Search an index",
    details: """
      Every word must match, and any may be unfinished. "Quoted words" must be adjacent, and \
      a -word must be absent. field:value names a field, and OR joins two words. An empty QUERY lists everything.
      """,
    flags: [.json, .limit, .offset] + QueryRequest.flags + QueryRequest.answerFlags,
    takesDashedOperands: true,
    examples: [
      "inkling search books.db 'wizzard earths'",
      "inkling search books.db dragon --filter genre=fantasy --filter 'year>=1970'",
      "inkling search books.db 'author:guin year:<1970 wizard OR mage'",
      "inkling search books.db '' --counts genre --order -year --limit 5",
      "inkling search books.db 'old sea story' --partial after --explain",
      "inkling search books.db war --group genre --per-group 3 --order -year,title",
      "inkling search books.db --json -- \"$text\"",
    ])

  private let file: IndexFile
  private let printsJSON: Bool
  private let text: String
  private let offset: Int
  private let limit: Int
  private let request: QueryRequest

  init(_ arguments: Arguments) throws {
    file = try arguments.indexFile()
    text = try arguments.operandsAfterIndex("QUERY (pass '' to list everything)")
      .joined(separator: " ")
    printsJSON = arguments.has(.json)
    offset = try arguments.number(.offset, from: 0) ?? 0
    limit = try arguments.number(.limit, from: 0) ?? 20
    request = try QueryRequest(arguments)
  }

  func run(on console: Console) async throws {
    try await file.read(on: console) { index in
      let settings = try await IndexSettings(of: index)
      var query = try await request.query(for: index)
      (query.text, query.offset, query.limit) = (text, offset, limit)
      let answer = try await Answer(settings: settings) { try await index.search(query) }
      try answer.print(asJSON: printsJSON, on: console)
      guard answer.page.total == 0, !printsJSON else { return }
      try await request.conditions.noteUnknownValues(in: index, on: console)
    }
  }
}

extension Flag {
  static let json: Flag = Flag("--json", help: "Print JSON, on one line")
  static let limit: Flag = Flag("--limit", "N", help: "The most hits to print (default 20)")
  static let offset: Flag = Flag("--offset", "N", help: "The number of hits to skip")
}
