import Inkling
import InklingImport

/// What the command line says about a search besides its text and its page, for every command that
/// searches.
struct QueryRequest: Sendable {
  /// The flags that decide which records match, and their order.
  static let flags: [Flag] = [.noTypos, .partial, .synonyms, .filter, .promote, .order]
  /// The flags that shape a printed answer.
  static let answerFlags: [Flag] = [.counts, .group, .perGroup, .explain]

  private static let partialMatches: [String: PartialMatches] = [
    "never": .never, "when-empty": .whenEmpty, "after": .after,
  ]

  /// What was asked for, or `nil` to leave it to the command.
  let partialMatches: PartialMatches?
  /// All that can be settled without opening a file.
  private var base: SearchQuery
  let conditions: [FilterCondition]
  private let promotions: [FilterCondition]
  private let order: OrderRequest?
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
    conditions = try arguments.conditions(.filter)
    promotions = try arguments.conditions(.promote)
    order = try OrderRequest(arguments)
    synonymsPath = try arguments.value(.synonyms)
  }

  /// Whether the request depends on fields, which an index may not have.
  var namesFields: Bool {
    !(conditions + promotions).isEmpty || base.countedFacets != nil || base.grouping != nil
      || order?.namesFields == true
  }

  /// The query, with no text yet, for an index or for plain lines. It reads the file of synonyms.
  ///
  /// - Parameter checked: Whether to try it, so that a field which the index does not have is one
  ///   error now, and not one for each keystroke.
  func query(for index: SearchIndex<SearchDocument>?, checked: Bool = false) async throws
    -> SearchQuery
  {
    var query = base
    if let synonymsPath { query.synonyms = try Synonyms(readFrom: .path(synonymsPath)) }
    let fields = try await index?.info().fields ?? []
    query.countedFacets = query.countedFacets?.map(fields.name(like:))
    query.order = try order?.order(over: fields) ?? .typing
    if let field = query.grouping?.field { query.grouping?.field = fields.name(like: field) }
    guard let index else { return query }
    query.filter = try await conditions.filter(for: index)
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
