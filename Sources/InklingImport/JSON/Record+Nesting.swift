import Inkling

/// Records that are made from the parts of larger JSON values.
extension Record {
  private static let keyName: String = "key"
  private static let valueName: String = "value"

  /// The fields that are made for a member of an object.
  static let memberFields: [String] = [keyName, valueName]

  /// The record for one member of an object: its key, and its value or that value's own members.
  init(key: String, value: FieldValue, location: Location) {
    var fields = value.members ?? [Self.valueName: value]
    var name = Self.keyName
    while fields[name] != nil { name = "_" + name }
    fields[name] = .text(key)
    self.init(fields: fields, location: location, origin: .member(keyField: name))
  }

  /// The record and all those below it, parents first, and each without its children.
  ///
  /// - Parameter key: What the list that the record came from is called.
  func withDescendants(under key: String?) -> [Record] {
    var parent = self
    guard let (name, children) = Self.branch(of: fields, under: key) else { return [parent] }
    parent.fields[name] = nil
    return [parent]
      + children.flatMap { Record(fields: $0, location: location).withDescendants(under: key) }
  }

  /// The list of a record's children in a tree. It must be named `children` or `key`, and its
  /// objects must mostly have the same keys as their parent. Lists such as an order's lines fail
  /// that test, and stay in the record.
  static func branch(of fields: [String: FieldValue], under key: String?)
    -> (name: String, children: [[String: FieldValue]])?
  {
    for name in ["children", key].compactMap(\.self) {
      guard let children = fields[name]?.objects else { continue }
      let keys = children.flatMap(\.keys)
      if keys.count(where: { fields[$0] != nil }) * 2 > keys.count { return (name, children) }
    }
    return nil
  }
}
