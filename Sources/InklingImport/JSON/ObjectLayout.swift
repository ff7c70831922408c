import Inkling

/// Where the records are in a file that is a single JSON object.
enum ObjectLayout {
  /// The object itself is the only record. If it has nested objects that could have been meant,
  /// their path is reported to the user.
  case record(withOthersAt: String?)
  /// The object is the first record, and the others descend from it.
  case tree
  /// The records are the elements or the members of the value at a path. `besides` has the paths of
  /// other collections, which are not imported.
  case records(at: String, besides: [String] = [])

  /// A value that could hold the records.
  private struct Collection {
    let path: String
    let objects: [[String: FieldValue]]
    var count: Int { objects.count }
  }

  /// A single record seldom has more members than this, or more nested objects.
  private static let many: Int = 20

  /// - Throws: If the object could be read in more than one way.
  init(of object: Record, options: ImportOptions) throws {
    let fields = object.fields
    let children = Record.branch(of: fields, under: nil)?.children ?? []
    if children.contains(where: { Record.branch(of: $0, under: nil) != nil }) {
      self = .tree
      return
    }
    let ownKeys = Set(fields.filter { $0.value.isScalar }.keys.map(FieldName.key))
    let hasTitle = !ownKeys.isDisjoint(with: RoleNames.title)
    // A web service's response may have a `code` or a `url` too, so those count as an id only
    // beside a title.
    let hasID =
      ownKeys.contains("id") || (hasTitle && !ownKeys.isDisjoint(with: RoleNames.id))
    let isDictionary = Self.isDictionary(fields, isDescribed: hasID || hasTitle)
    // A dictionary's records get the fields `key` and `value`. If the user names one of those,
    // finding it among the dictionary's own keys proves nothing.
    let hasNamedField = [options.id?.namedField, options.text?.first]
      .compactMap(\.self).filter { !isDictionary || !Record.memberFields.contains($0) }
      .contains { FieldPath($0).value(in: fields) != nil }
    let isDescribed = hasID || hasTitle || hasNamedField
    let found = Self.collections(in: fields, at: "").sorted {
      ($1.count, $0.path) < ($0.count, $1.path)
    }
    // A chat and an order both have an id and a list. The chat's `messages` are the records, but
    // the order's `items` are only parts of it.
    let contents = found.filter { list in
      let key = FieldName.words(list.path).last ?? ""
      return list.count > 1 && RoleNames.records.contains(key)
        && (!hasID || key != "items" && list.objects.allSatisfy { $0["id"] != nil })
    }

    if hasNamedField, options.id != nil {
      self = .record(withOthersAt: nil)
    } else if isDictionary, !hasNamedField {
      self = .records(at: RecordPath.top)
    } else if contents.count == 1, !hasNamedField, case let path = contents[0].path {
      self = .records(
        at: path, besides: found.map(\.path).filter { $0 != path }.prefix(5).map(\.self))
    } else if let largest = found.first {
      let isTopList = fields.values.contains { $0.objects != nil }
      if hasID || (isDescribed && !isTopList && largest.count <= Self.many) {
        self = .record(withOthersAt: largest.path)
      } else if found.count == 1, !isDescribed {
        self = .records(at: largest.path)
      } else {
        throw ImportError(.unclearRecords(paths: found.prefix(5).map(\.path)), at: object.location)
      }
    } else {
      self = .record(withOthersAt: isDescribed || fields.count < 2 ? nil : RecordPath.top)
    }
  }

  /// Whether the object's keys are data, as in `{"apple": …, "banana": …}`, and not field names.
  /// The sign is that its values are all of one kind.
  private static func isDictionary(_ fields: [String: FieldValue], isDescribed: Bool) -> Bool {
    // A dictionary of words may well define "id" and "title".
    if fields.values.allSatisfy(\.isScalar) {
      return fields.count > (isDescribed ? SearchLimits.textFields : many)
    }
    let isPlainList = { (value: FieldValue) in
      if case .list = value { value.objects == nil } else { false }
    }
    let isAllLists = fields.values.allSatisfy(isPlainList)
    let isAllObjects = fields.values.allSatisfy { $0.members != nil }
    return areAlike(fields) || (isAllLists && fields.count > 1)
      || (isAllObjects && fields.count > many)
  }

  /// Whether there are several members, all objects, and some key is in most of them.
  private static func areAlike(_ members: [String: FieldValue]) -> Bool {
    let objects = members.values.compactMap(\.members)
    guard objects.count > 1, objects.count == members.count else { return false }
    let uses = Dictionary(objects.flatMap(\.keys).map { ($0, 1) }, uniquingKeysWith: +)
    return uses.values.contains { $0 * 2 > objects.count }
  }

  /// The outermost values that could hold records: lists of objects, and objects whose members are
  /// similar objects.
  private static func collections(in members: [String: FieldValue], at prefix: String)
    -> [Collection]
  {
    members.flatMap { key, value -> [Collection] in
      let path = prefix + key
      if let objects = value.objects { return [Collection(path: path, objects: objects)] }
      guard let inner = value.members else { return [] }
      return areAlike(inner)
        ? [Collection(path: path, objects: inner.values.compactMap(\.members))]
        : collections(in: inner, at: path + ".")
    }
  }
}
