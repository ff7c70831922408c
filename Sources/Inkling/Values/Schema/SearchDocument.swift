/// A record whose fields are known only at run time, such as a row of an imported file.
///
/// ```swift
/// let town = SearchDocument(id: "3448439", fields: ["name": "São Paulo", "population": 12_400_232])
/// ```
///
/// An index keeps every field of a document, including those that its schema does not name.
public struct SearchDocument: Identifiable, Sendable, Hashable, Codable {
  /// The identifier, which is unique within an index.
  public var id: String

  /// The document's values by name.
  public var fields: [String: FieldValue]

  /// Creates a document.
  public init(id: String, fields: [String: FieldValue]) {
    self.id = id
    self.fields = fields
  }
}
