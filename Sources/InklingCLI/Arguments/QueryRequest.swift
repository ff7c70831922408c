import Foundation
import Inkling
import InklingImport

/// What the command line says about a search besides its text and its page, for every command that
/// searches.
struct QueryRequest: Sendable {
  /// The flags that decide which records match, and their order.
  static let flags: [Flag] = [
    .noTypos, .noOperators, .partial, .synonyms, .filter, .promote, .order, .recent, .halfLife,
    .near, .within, .now,
  ]
  /// The flags that shape a printed answer.
  static let answerFlags: [Flag] = [.counts, .top, .histogram, .bins, .group, .perGroup, .explain]

  private static let partialMatches: [String: PartialMatches] = [
    "never": .never, "when-empty": .whenEmpty, "after": .after,
  ]

  /// What was asked for, or `nil` to leave it to the command.
  let partialMatches: PartialMatches?
  /// The parts of the query that can be worked out without opening a file.
  private var base: SearchQuery
  let conditions: [FilterCondition]
  private let promotions: [FilterCondition]
  private let order: OrderRequest?
  private let recency: (field: String, days: Double)?
  private let place: PlaceRequest?
  private let synonymsPath: String?

  init(_ arguments: Arguments) throws {
    partialMatches = try arguments.value(.partial, expected: Flag.partial.choices.alternatives) {
      Self.partialMatches[$0.lowercased()]
    }
    base = SearchQuery(
      allowsTypos: !arguments.has(.noTypos), countedFacets: arguments.names(.counts))
    base.partialMatches = partialMatches ?? .never
    base.grouping = try Self.grouping(in: arguments)
    base.explainsHits = arguments.has(.explain)
    base.operators = arguments.has(.noOperators) ? .none : .all
    base.now = try arguments.value(.now, expected: "a time such as 2024-03-01T09:30Z") {
      FieldValue.text($0).date
    }
    base.facetValueLimit = try arguments.number(.top, from: 1)
    let bins = try arguments.number(.bins, from: 1) ?? 10
    for name in arguments.names(.histogram) ?? [] { base.histograms[name] = bins }
    let days = try arguments.amount(.halfLife) ?? 30
    recency = try arguments.name(.recent).map { ($0, days) }
    for (flag, needed) in [(Flag.top, Flag.counts), (.bins, .histogram), (.halfLife, .recent)]
    where arguments.has(flag) && !arguments.has(needed) {
      throw UsageError.missing("\(needed.name) FACET, which \(flag.name) needs")
    }
    place = try PlaceRequest(arguments)
    conditions = try arguments.conditions(.filter)
    promotions = try arguments.conditions(.promote)
    order = try OrderRequest(arguments)
    synonymsPath = try arguments.value(.synonyms)
  }

  /// Whether the request depends on fields, which an index may not have.
  var namesFields: Bool {
    !(conditions + promotions).isEmpty || base.wantsCounts || base.grouping != nil || recency != nil
      || place != nil
      || order?.namesFields == true
  }

  /// Builds the query, without its text, for `index` or for plain lines if that is `nil`. It reads
  /// the file of synonyms.
  ///
  /// - Parameter checked: Whether to run the query once, so that an unknown field is reported now
  ///   and not at every keystroke.
  func query(for index: SearchIndex<SearchDocument>?, checked: Bool = false) async throws
    -> SearchQuery
  {
    var query = base
    if let synonymsPath { query.synonyms = try Synonyms(readFrom: .path(synonymsPath)) }
    let fields = try await index?.info().fields ?? []
    query.countedFacets = query.countedFacets?.map(fields.name(like:))
    query.histograms = Dictionary(
      query.histograms.map { (fields.name(like: $0), $1) }, uniquingKeysWith: max)
    if let field = query.grouping?.field { query.grouping?.field = fields.name(like: field) }
    if let index { query.filter = try await conditions.filter(for: index) }
    let orders = [
      try order?.order(over: fields),
      recency.map { SearchOrder.recent(fields.name(like: $0), halfLife: $1 * 86_400) },
      try place?.apply(to: &query, over: fields),
    ].compactMap(\.self)
    query.order = orders.reduce(orders.first ?? .typing) { $0.then($1) }
    guard let index else {
      // Plain lines have no fields to name.
      query.operators = .none
      return query
    }
    query.promoted = promotions.isEmpty ? nil : try await promotions.filter(for: index)
    if checked, namesFields { _ = try await index.search(query) }
    return query
  }

  private static func grouping(in arguments: Arguments) throws -> SearchGrouping? {
    let size = try arguments.number(.perGroup, from: 1)
    guard let field = try arguments.name(.group) else {
      if size != nil { throw UsageError.missing("--group FACET, which --per-group needs") }
      return nil
    }
    return SearchGrouping(by: field, hitsPerGroup: size ?? 1, topHitLimit: 0)
  }
}

extension Flag {
  static let noTypos: Flag = Flag("--no-typos", help: "Do not forgive typos")
  static let noOperators: Flag = Flag(
    "--no-operators", help: "Take field:value and OR as plain text")
  static let now: Flag = Flag(
    "--now", "TIME", help: "The time from which today and >7d are reckoned")
  static let recent: Flag = Flag(
    "--recent", "FACET", help: "Order by how well records match and how recent a facet's dates are")
  static let halfLife: Flag = Flag(
    "--half-life", "DAYS", help: "The age that halves a match's worth for --recent (default 30)")
  static let top: Flag = Flag("--top", "N", help: "The most values to list for --counts")
  static let histogram: Flag = Flag(
    "--histogram", "FACET", help: "Show how a facet's numbers or dates are spread")
  static let bins: Flag = Flag("--bins", "N", help: "The number of a histogram's bins (default 10)")
  static let partial: Flag = Flag(
    "--partial", "WHEN",
    help: """
      List records that lack a word: never, when-empty (if no record has them all), or after those \
      that have them all
      """, choices: ["never", "when-empty", "after"])
  static let synonyms: Flag = Flag(
    "--synonyms", Flag.file,
    help: "Lines such as 'tv, television', or 'nyc => new york city' for one way only")
  static let promote: Flag = Flag(
    "--promote", "TEST", help: "Like --filter, but puts the matches that pass it first")
  static let counts: Flag = Flag(
    "--counts", "FACET", help: "Count the matches by a facet's values, and make the total exact")
  static let group: Flag = Flag("--group", "FACET", help: "List the hits in a group for each value")
  static let perGroup: Flag = Flag("--per-group", "N", help: "The most hits in a group (default 1)")
  static let explain: Flag = Flag("--explain", help: "Say why each hit matched and has its place")
}
