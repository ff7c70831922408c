import Inkling

extension FieldRoles {
  /// Beyond this count, more facets slow an index down more than they help a first try.
  private static let mostGuessedFacets: Int = 12

  /// Takes the roles that `options` gives, and guesses the others from the first records.
  ///
  /// The guess never depends on the order of the fields, so files that differ only in that order
  /// import alike.
  init(
    guessedFrom all: [FieldProfile], of records: [Record], lists: [String], options: ImportOptions
  ) {
    let keyField = records.first?.keyField
    let areNotes = records.contains { if case .note = $0.origin { true } else { false } }
    let fixed = areNotes ? RoleNames.note : (text: [], facets: [])
    let survey = Survey(fields: all, recordCount: records.count)
    let id =
      options.id
      ?? (options.reasonToIgnoreIDs != nil
        ? .content : Self.guessID(in: survey, keyField: keyField))
    let others = (survey.outer + all.filter { $0.path.count > 1 }).filter {
      $0.name != id.fieldName || $0.name == keyField || RoleNames.address.contains($0.key)
    }
    .filter { !fixed.text.contains($0.name) && $0.name != options.location }
    let boost =
      options.boost
      ?? others.filter { $0.kind == .number && $0.path.count == 1 && !areNotes }
      .first(namedLike: RoleNames.boost)?.name
    let searchable = others.filter { $0.name != boost }
    let title = areNotes ? fixed.text : survey.title(among: searchable, keyField: keyField)
    let text =
      options.text.map { Self.withoutKeys($0, among: all, keeping: options.history.text) }
      ?? (areNotes ? title : [title.joined(separator: FieldPath.joiner)].filter { !$0.isEmpty })
      + Self.guessText(among: searchable.filter { !title.contains($0.name) }, keyField: keyField)
      .prefix(title.isEmpty ? 0 : SearchLimits.textFields - title.count)
    let facets =
      options.facets
      ?? fixed.facets
      + others.filter { ![boost, text.first, id.fieldName].contains($0.name) }
      .filter { $0.suitsFacet || lists.contains($0.name) }
      .prefix(Self.mostGuessedFacets - fixed.facets.count).map(\.name)
    self.init(id: id, text: text, facets: facets, boost: boost == "" ? nil : boost)
    location = options.location.map(Coordinates.path) ?? Coordinates.guess(among: all, of: records)
    if location == "" { location = nil }
    let hasMarkdown = records.contains { $0.origin == .note(isMarkdown: true) }
    for name in text {
      let guess: TextMarkup? =
        areNotes
        ? (hasMarkdown && name == "body" ? .markdown : nil)
        : all.contains { $0.name == name && $0.isHTML } ? .html : nil
      markup[name] =
        options.markup.first { $0.value.contains(name) }?.key
        ?? guess.flatMap { options.markup[$0] == nil ? $0 : nil }
    }
  }

  private static func guessID(in survey: Survey, keyField: String?) -> Identity {
    let named = survey.outer.first { $0.name == "id" } ?? survey.outer.first(namedLike: ["id"])
    let key = survey.outer.first { $0.name == keyField && $0.share.present == 1 }
    // A field called id is meant as one even if a few records lack it, which is then an error.
    let meant = named.flatMap { $0.share.present > 0.5 && !$0.hasRepeats ? $0 : nil }
    let unique = survey.outer.filter(survey.isKey)
    let field =
      (named?.isUnique == true ? named : key ?? meant) ?? unique.first(namedLike: RoleNames.id)
      ?? unique.first { $0.words.last == "id" }
    return field.map { .guessed($0.name) } ?? .content
  }

  /// The text fields after the title, in order: ordinary text, then categories, then years and
  /// codes, which say the least about a record.
  private static func guessText(among fields: [FieldProfile], keyField: String?) -> [String] {
    let words = fields.filter { $0.kind == .text }
    let isCategory = { (field: FieldProfile) in RoleNames.category.contains(field.key) }
    let codes = fields.filter {
      $0.kind != .text && ($0.isCode || $0.isYear || $0.name == keyField)
    }
    return (words.filter { !isCategory($0) } + words.filter(isCategory) + codes).map(\.name)
  }

  /// Appends `.*` to each name that refers to an object, so that only its values are indexed and
  /// not its keys. A name that the index already has is kept as it is.
  private static func withoutKeys(
    _ names: [String], among fields: [FieldProfile], keeping indexed: [String]
  ) -> [String] {
    names.map { name in
      let isObject = fields.contains { field in
        field.path.indices.dropFirst().contains { field.path[..<$0].joined(separator: ".") == name }
      }
      return isObject && !indexed.contains(name) ? "\(name).\(FieldPath.everything)" : name
    }
  }
}

extension FieldProfile {
  fileprivate var suitsFacet: Bool {
    guard path.last != FieldPath.everything, !isCode else { return false }
    return switch kind {
    case .number, .date, .bool: path.count == 1 || !isList
    case .text: RoleNames.category.contains(key) || isRepetitive
    case .other: false
    }
  }
}

extension [FieldProfile] {
  func first(namedLike keys: [String]) -> FieldProfile? {
    keys.lazy.compactMap { key in first { $0.key == key } }.first
  }
}
