import Inkling

/// A query by its meaning, so that the model needs no parser.
struct Request {
  struct Clause {
    var words: [String]
    var isQuoted: Bool = false

    var text: String { words.joined(separator: " ") }
  }

  var clauses: [Clause] = []
  var exclusions: [Clause] = []
  /// Whether the last word may go on.
  var isUnfinished: Bool = false
  /// Positions in ``Item/textFields``.
  var fields: Set<Int> = [0, 1, 2]
  var allowsTypos: Bool = true
  var leniency: Leniency?
  /// Phrases that find others.
  var synonyms: [String: [String]] = [:]
  var partialMatches: PartialMatches = .never
  var order: SearchOrder = .typing
  /// All must hold.
  var conditions: [ItemCondition] = []

  /// The query that asks for this, and for every hit.
  var query: SearchQuery {
    let excluded = exclusions.map { $0.words.count > 1 ? "-\"\($0.text)\"" : "-\($0.text)" }
    let wanted = clauses.map {
      $0.isQuoted ? "\"" + $0.text + (isUnfinished ? "" : "\"") : $0.text
    }
    var query = SearchQuery(
      (excluded + wanted).joined(separator: " ") + (isUnfinished ? "" : " "),
      filter: .all(of: conditions.map(\.filter)), limit: .max,
      fields: fields.count == Item.textFields.count ? nil : fields.map { Item.textFields[$0] },
      allowsTypos: allowsTypos)
    (query.order, query.leniency) = (order, leniency)
    query.synonyms = Synonyms(oneWay: synonyms)
    query.partialMatches = partialMatches
    return query
  }

  func allows(_ choice: Leniency) -> Bool { leniency?.contains(choice) ?? allowsTypos }
}
