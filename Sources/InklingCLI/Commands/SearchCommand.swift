import Inkling
import InklingImport

/// `inkling search`
struct SearchCommand: Command {
  static let manual: Manual = Manual(
    name: "search", operands: "DB [--] QUERY", summary: "Search an index",
    details: """
      Every word must match, and the last may be unfinished. "Quoted words" must be adjacent, and \
      a -word must be absent. An empty QUERY lists everything.
      """,
    flags: [.json, .limit, .offset, .noTypos, .filter, .counts, .order],
    takesDashedOperands: true,
    examples: [
      "inkling search books.db 'wizzard earths'",
      "inkling search books.db dragon --filter genre=fantasy --filter 'year>=1970'",
      "inkling search books.db '' --counts genre --order -year --limit 5",
      "inkling search books.db --json -- \"$text\"",
    ])

  private let file: IndexFile
  private let printsJSON: Bool
  private let query: SearchQuery
  private let conditions: [FilterCondition]
  private let order: String?

  init(_ arguments: Arguments) throws {
    file = try arguments.indexFile()
    let words = try arguments.operandsAfterIndex("QUERY (pass '' to list everything)")
    printsJSON = arguments.has(.json)
    query = SearchQuery(
      words.joined(separator: " "), offset: try arguments.number(.offset, from: 0) ?? 0,
      limit: try arguments.number(.limit, from: 0) ?? 20, allowsTypos: !arguments.has(.noTypos),
      countedFacets: arguments.names(.counts))
    conditions = try arguments.values(.filter).map(FilterCondition.init)
    order = try arguments.value(.order)
  }

  func run(on console: Console) async throws {
    try await file.read(on: console) { index in
      let fields = try await index.info().fields
      let query = query(over: fields)
      let answer = try await Answer(fields: fields) { try await index.search(query) }
      try answer.print(asJSON: printsJSON, on: console)
    }
  }

  private func query(over fields: [FieldInfo]) -> SearchQuery {
    // A table's headers are tidied on import, so `Unit Price` must still find its field.
    func field(_ name: String) -> String {
      let alike = fields.map(\.name).filter { FieldName.key($0) == FieldName.key(name) }
      return alike.count == 1 ? alike[0] : name
    }
    var query = query
    query.filter = FilterCondition.filter(for: conditions, naming: field)
    query.countedFacets = query.countedFacets?.map(field)
    query.order =
      switch order {
      case nil, "typing": .typing
      case "relevance": .relevance
      case let name? where name.hasPrefix("-"): .descending(field(String(name.dropFirst())))
      case let name?: .ascending(field(name))
      }
    return query
  }
}

extension Flag {
  static let json: Flag = Flag("--json", help: "Print JSON, on one line")
  static let limit: Flag = Flag("--limit", "N", help: "The most hits to print (default 20)")
  static let offset: Flag = Flag("--offset", "N", help: "The number of hits to skip")
  static let noTypos: Flag = Flag("--no-typos", help: "Do not forgive typos")
  static let filter: Flag = Flag(
    "--filter", "TEST",
    help: """
      A facet, one of = != < <= > >=, and a value. Repeat it for more: any = on one facet may \
      pass, and all else must.
      """)
  static let counts: Flag = Flag(
    "--counts", "FACET", help: "Count the matches by a facet's values, and make the total exact")
  static let order: Flag = Flag(
    "--order", "ORDER",
    help: "typing (default), relevance, FIELD for lowest first, or -FIELD for highest first")
}
