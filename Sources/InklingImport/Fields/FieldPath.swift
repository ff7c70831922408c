import Foundation
import Inkling

/// The name of a value inside a record, such as `name.common`.
///
/// A path goes through lists, so `authors.name` is the list of the authors' names, and `authors.0`
/// is the first author. A path that ends in `.*` is the list of all the values below that point,
/// without their keys. Paths with ` + ` between them are joined into one text, as in
/// `first name + last name`.
package struct FieldPath: Sendable, Hashable {
  static let everything: String = "*"
  static let joiner: String = " + "

  package let name: String

  /// The paths that are joined with ` + `, or just the name if there is only one.
  let parts: [String]

  package init(_ name: String) {
    self.name = name
    parts = name.utf8.contains { $0 == "+" } ? name.components(separatedBy: Self.joiner) : [name]
  }

  /// Whether a name has a dot or a ` + `, and so may mean more than a top-level field.
  static func isPath(_ name: String) -> Bool {
    name.utf8.contains { $0 == "." } || FieldPath(name).parts.count > 1
  }

  /// The value at the path, or nil if the record has none.
  package func value(in fields: [String: FieldValue]) -> FieldValue? {
    let value = Self.value(at: name[...], in: fields)
    guard value == nil, parts.count > 1 else { return value }
    let texts = parts.compactMap { Self.value(at: $0[...], in: fields)?.description }
    return texts.isEmpty ? nil : .text(texts.filter { !$0.isEmpty }.joined(separator: " "))
  }

  /// A key may itself contain dots, so every dot is tried as the end of the first key.
  private static func value(at path: Substring, in members: [String: FieldValue]) -> FieldValue? {
    if let value = members[String(path)] { return value }
    for dot in path.utf8.indices where path.utf8[dot] == "." {
      guard let inner = members[String(path[..<dot])] else { continue }
      if let value = value(at: path[path.utf8.index(after: dot)...], in: inner) { return value }
    }
    return nil
  }

  private static func value(at path: Substring, in value: FieldValue) -> FieldValue? {
    if path == everything { return .list(value.leaves) }
    switch value {
    case .object(let members):
      return self.value(at: path, in: members)
    case .list(let items):
      if let position = Int(path), items.indices.contains(position) { return items[position] }
      let found = items.compactMap { self.value(at: path, in: $0) }
      return found.isEmpty ? nil : .list(found.flatMap(\.elements))
    default:
      return nil
    }
  }
}

extension SearchDocument {
  /// The fields as they were in the imported file. An index sees only top-level fields, so an
  /// import copies each nested value that has a role to the top level. This removes those copies.
  package func importedFields(in indexed: [FieldInfo]) -> [String: FieldValue] {
    var original = fields
    for name in indexed.lazy.map(\.name) where FieldPath.isPath(name) {
      guard let copy = original.removeValue(forKey: name) else { continue }
      // The copy for a `.*` path omits secrets, so it may differ from its source and still be a
      // copy.
      let source = FieldPath(name).value(in: original)
      if source == nil || (source != copy && !name.hasSuffix(".*")) { original[name] = copy }
    }
    return original
  }
}
