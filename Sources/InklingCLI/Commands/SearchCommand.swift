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
  private let order: String

  init(_ arguments: Arguments) throws {
    file = try arguments.indexFile()
    let words = try arguments.operandsAfterIndex("QUERY (pass '' to list everything)")
    printsJSON = arguments.has(.json)
    query = SearchQuery(
      words.joined(separator: " "), offset: try arguments.number(.offset, from: 0) ?? 0,
      limit: try arguments.number(.limit, from: 0) ?? 20, allowsTypos: !arguments.has(.noTypos),
      countedFacets: arguments.names(.counts))
    conditions = try arguments.values(.filter).map(FilterCondition.init)
    order = try arguments.value(.order) ?? "typing"
  }

  func run(on console: Console) async throws {
    try await file.read(on: console) { index in
      let fields = try await index.info().fields
      let conditions = conditions.map { condition in
        var condition = condition
        condition.field = fields.name(like: condition.field)
        return condition
      }
      var query = query
      query.filter = try FilterCondition.filter(for: conditions)
      query.countedFacets = query.countedFacets?.map(fields.name(like:))
      query.order = try order(over: fields)
      let answer = try await Answer(fields: fields) { try await index.search(query) }
      try answer.print(asJSON: printsJSON, on: console)
      if answer.page.total == 0, !printsJSON { try await explain(conditions, index, on: console) }
    }
  }

  private func order(over fields: [FieldInfo]) throws -> SearchOrder {
    let named: [String: SearchOrder] = ["typing": .typing, "relevance": .relevance]
    if let order = named[order] { return order }
    if order.hasPrefix("-") { return .descending(fields.name(like: String(order.dropFirst()))) }
    let field = fields.name(like: order)
    if !fields.map(\.name).contains(field), order.nearMiss(among: named.keys) != nil {
      throw UsageError.unknown("order", order, among: named.keys.sorted())
    }
    return .ascending(field)
  }

  /// A facet's values match exactly, so one that no record has is likely why nothing was found.
  private func explain(
    _ conditions: [FilterCondition], _ index: SearchIndex<Document>, on console: Console
  ) async throws {
    for condition in conditions {
      guard let text = condition.wantedText else { continue }
      let page = try await index.search(SearchQuery(limit: 0, countedFacets: [condition.field]))
      let values = page.counts?[condition.field]?.map(\.value.description) ?? []
      guard !values.contains(text) else { continue }
      console.errors.warn("No record has \(condition.field) '\(text)'.\(text.hint(among: values))")
    }
  }
}

extension [FieldInfo] {
  /// A table's headers are tidied on import, so `Unit Price` must still find its field.
  fileprivate func name(like typed: String) -> String {
    let alike = map(\.name).filter { FieldName.key($0) == FieldName.key(typed) }
    return alike.count == 1 ? alike[0] : typed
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
