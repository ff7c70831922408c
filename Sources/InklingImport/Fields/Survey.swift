/// Looks at the fields of the first records together, to choose the title and the id.
struct Survey {
  let fields: [FieldProfile]
  let recordCount: Int

  /// The fields at the top of their records.
  var outer: [FieldProfile] { fields.filter { $0.path.count == 1 } }

  /// Whether the records have dates, as payments and messages do.
  private var areEvents: Bool {
    outer.contains {
      $0.kind == .date || ($0.kind == .number && $0.length >= 9 && RoleNames.isTime($0.name))
    }
  }

  /// Whether the field could be an id: its values all differ, and not just by chance. In a short
  /// list of payments, for example, each may happen to have a different account.
  func isKey(_ field: FieldProfile) -> Bool {
    field.isUnique && !(field.isContext && areEvents && recordCount < 20)
  }

  /// The field that makes the title, or the parts of a person's name that do.
  func title(among candidates: [FieldProfile], keyField: String?) -> [String] {
    let texts = candidates.filter { $0.kind == .text }
    var (name, description) = (name(among: candidates), description(among: texts))
    if let variety = description?.distinctCount, let names = name?.distinctCount {
      // A name that hardly varies belongs to something else, such as the file's owner.
      if names * 4 < variety || (names == 1 && variety > 1) { name = description }
    }
    if !areEvents { description = nil }
    let title =
      name ?? candidates.first { $0.name == keyField } ?? description
      ?? texts.filter { !(RoleNames.category + RoleNames.address).contains($0.key) }
      .min(by: Self.makesBetterTitle) ?? fields.first { $0.kind == .text }
    guard let title else { return [] }
    let person = RoleNames.personalName.compactMap { texts.first(namedLike: $0)?.name }
    return person.count > 1 && person.contains(title.name) ? person : [title.name]
  }

  /// The field whose name suggests a title. A field whose values do not tell records apart is
  /// passed over for the next, since a contact's "Title" is only Dr or nothing.
  private func name(among fields: [FieldProfile]) -> FieldProfile? {
    let outer = fields.filter { $0.path.count == 1 }
    let inner = fields.filter { $0.path.count > 1 && $0.kind == .text && !$0.isList }
    let others = outer.filter {
      $0.kind == .text && (!$0.isContext || isKey($0))
        && ($0.key.hasSuffix("name") || $0.words.contains(where: RoleNames.name.contains))
    }
    let candidates =
      RoleNames.title.flatMap { name in outer.filter { $0.key == name } }
      + inner.filter { RoleNames.title.contains(FieldName.key($0.path[0])) }
      .sorted(by: Self.makesBetterTitle) + others.sorted(by: Self.makesBetterTitle)
    return candidates.first(where: \.tellsRecordsApart) ?? Self.firstVaried(of: candidates)
      // In formats such as GeoJSON the top level is only a wrapper, and the name is one level down.
      ?? (outer.contains { $0.kind == .text && $0.tellsRecordsApart && $0.isProse }
        ? nil
        : inner.filter {
          $0.path.count == 2 && !RoleNames.context.contains(FieldName.key($0.path[0]))
        }
        .first(namedLike: RoleNames.title))
  }

  /// The field that describes an event in one line, such as a payment's payee or memo.
  private func description(among texts: [FieldProfile]) -> FieldProfile? {
    let lines = texts.filter {
      !$0.isList && !$0.isContext && !$0.isOpaque && $0.share.filled > 0.5 && $0.length <= 100
    }
    .sorted { ($0.words.count, $0.name) < ($1.words.count, $1.name) }
    return Self.firstVaried(
      of: RoleNames.description.flatMap { word in lines.filter { $0.words.contains(word) } })
  }

  private static func firstVaried(of candidates: [FieldProfile]) -> FieldProfile? {
    let variety = candidates.map(\.distinctCount).max() ?? 0
    return candidates.first { $0.distinctCount * 4 >= variety }
  }

  private static func makesBetterTitle(_ left: FieldProfile, _ right: FieldProfile) -> Bool {
    let rank = { (field: FieldProfile) in
      let flaws = (field.isList ? 2 : 0) + (field.isContext || field.isOpaque ? 1 : 0)
      return (flaws, field.path.count, -field.distinctCount, field.length, field.name)
    }
    return rank(left) < rank(right)
  }
}

extension FieldProfile {
  /// Whether it names what a record belongs to, such as an account, rather than the record.
  fileprivate var isContext: Bool {
    key == "username" || words.contains(where: RoleNames.context.contains)
  }
}
