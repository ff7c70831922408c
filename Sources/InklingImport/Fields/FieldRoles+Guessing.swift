import Inkling

extension FieldRoles {
  /// Names that suggest a role, the strongest suggestion first.
  private enum Names {
    static let id: [String] = ["uuid", "guid", "key", "sku", "isbn", "slug", "code", "path", "url"]
    static let title: [String] = ["title", "name", "headline", "subject", "label", "word", "term"]
    static let category: [String] = [
      "kind", "type", "category", "categories", "tag", "tags", "genre", "genres", "status",
    ]
    static let boost: [String] = [
      "boost", "popularity", "population", "score", "votes", "views", "downloads", "stars",
      "likes", "rating",
    ]
  }

  /// Beyond these counts, more fields slow an index down more than they help a first try.
  private static let mostGuessedFields: Int = 12

  /// Takes the roles that `options` gives, and guesses the others from the first records.
  ///
  /// The order of the fields plays no part, since files that differ only in it must import alike.
  init(guessedFrom all: [FieldProfile], options: ImportOptions) {
    let id = options.id ?? Self.guessID(among: all)
    let others = all.filter { $0.name != id.fieldName }
    let boost =
      options.boost ?? others.filter { $0.kind == .number }.first(namedLike: Names.boost)?.name
    let text = options.text ?? Self.guessText(among: others, orElse: all)
    let facets =
      options.facets
      ?? others.filter { $0.name != boost && $0.name != text.first && Self.suitsFacet($0) }
      .prefix(Self.mostGuessedFields).map(\.name)
    self.init(id: id, text: text, facets: facets, boost: boost == "" ? nil : boost)
  }

  private static func guessID(among fields: [FieldProfile]) -> Identity {
    // A field called id is meant as one, even if some of its values are missing or repeated.
    if let field = fields.first(where: { $0.name == "id" }) ?? fields.first(namedLike: ["id"]) {
      return .field(field.name)
    }
    let unique = fields.filter(\.isUnique)
    let field =
      unique.first(namedLike: Names.id)
      ?? unique.first { ["_id", " id", "-id", "Id", "ID"].contains(where: $0.name.hasSuffix) }
    return field.map { .field($0.name) } ?? .content
  }

  private static func guessText(among fields: [FieldProfile], orElse all: [FieldProfile])
    -> [String]
  {
    let prose = fields.filter { $0.kind == .text && !Names.category.contains($0.key) }
      .sorted { ($1.distinctCount, $0.length, $0.name) < ($0.distinctCount, $1.length, $1.name) }
    let title =
      fields.first(namedLike: Names.title) ?? prose.first { $0.key.hasSuffix("name") }
      ?? prose.first ?? all.first { $0.kind == .text }
    guard let title else { return [] }
    let rest = prose.map(\.name).filter { $0 != title.name }.prefix(mostGuessedFields - 1)
    return [title.name] + rest.sorted()
  }

  private static func suitsFacet(_ field: FieldProfile) -> Bool {
    switch field.kind {
    case .number, .date, .bool: true
    case .text: Names.category.contains(field.key) || field.isRepetitive
    case .other: false
    }
  }
}

extension [FieldProfile] {
  fileprivate func first(namedLike keys: [String]) -> FieldProfile? {
    keys.lazy.compactMap { key in first { $0.key == key } }.first
  }
}
