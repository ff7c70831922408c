import Inkling

extension FieldValue {
  var isScalar: Bool {
    switch self {
    case .list, .object: false
    default: true
    }
  }

  /// The members, if the value is an object.
  var members: [String: FieldValue]? {
    if case .object(let members) = self { members } else { nil }
  }

  /// The elements, if the value is a list of one or more objects and nothing else.
  var objects: [[String: FieldValue]]? {
    guard case .list(let items) = self, !items.isEmpty else { return nil }
    let objects = items.compactMap(\.members)
    return objects.count == items.count ? objects : nil
  }

  /// The elements of a list, with nested lists flattened. Any other value is its own only element.
  package var elements: [FieldValue] {
    if case .list(let items) = self { items.flatMap(\.elements) } else { [self] }
  }

  /// The words of a piece of styled text, such as `{"type": "link", "text": "…"}`.
  var styledText: String? {
    guard let members, members.count <= 3, members["type"] != nil else { return nil }
    return members["text"].flatMap(String.init(fieldValue:))
  }

  /// Every scalar in the value, at any depth, in the order of their keys. The pieces of a styled
  /// text are one scalar.
  var leaves: [FieldValue] {
    switch self {
    case .null: []
    case .list(let items) where items.contains { $0.styledText != nil }:
      [.text(items.flatMap(\.leaves).map(\.description.trimmed).joined(separator: " ").trimmed)]
    case .list(let items): items.flatMap(\.leaves)
    case .object(let members):
      styledText.map { [.text($0)] } ?? members.sorted { $0.key < $1.key }.flatMap(\.value.leaves)
    default: [self]
    }
  }
}
