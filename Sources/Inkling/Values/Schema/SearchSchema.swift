import InklingText

/// The fields of a record that an index searches, filters and ranks by.
///
/// ```swift
/// let schema: SearchSchema<Book> = [
///   .text("title", \.title), .text("author", \.authors).faceted(),
///   .facet("year", \.year), .boost(\.loans),
/// ]
/// ```
///
/// Opening an index with a schema that changes what is indexed rebuilds it.
public struct SearchSchema<Record>: Sendable, ExpressibleByArrayLiteral {
  let fields: [SearchField<Record>]

  /// Creates a schema. A name may be repeated to give one property several roles.
  public init(_ fields: [SearchField<Record>]) { self.fields = fields }

  /// Creates a schema from a list of fields.
  public init(arrayLiteral fields: SearchField<Record>...) { self.init(fields) }

  /// The name of a property's field. For a property that is not in the schema, it is the key path's
  /// description, which then appears in the "unknown field" error.
  func name(of keyPath: PartialKeyPath<Record>) -> String {
    fields.first { $0.source?.keyPath == keyPath }?.name ?? String(describing: keyPath)
  }

  /// The fields with their defaults filled in and repeated names merged.
  func resolved() throws -> [FieldInfo] {
    let title = fields.first(where: \.isText)?.name
    let resolved = try fields.map(\.name).uniqued().map { name in
      let parts = fields.filter { $0.name == name }
      guard parts.allSatisfy({ $0.source?.keyPath == parts[0].source?.keyPath }) else {
        throw SearchError.conflictingField(name)
      }
      let text = parts.first(where: \.isText)
      return FieldInfo(
        name: name, isText: text != nil, isFacet: parts.contains(where: \.isFacet),
        isBoost: parts.contains(where: \.isBoost), isLocation: parts.contains(where: \.isLocation),
        weight: text?.weight ?? (name == title ? 2 : 1),
        allowsTypos: text?.allowsTypos ?? false,
        matchesInsideWords: text.map { $0.matchesInsideWords ?? (name == title) } ?? false,
        matchesLatinSpellings: text?.matchesLatinSpellings ?? false,
        matchesInitials: text?.matchesInitials ?? false, markup: text?.markup)
    }
    let ordered = resolved.filter { $0.name == title } + resolved.filter { $0.name != title }
    try FieldInfo.validate(ordered)
    return ordered
  }
}

extension SearchSchema where Record == SearchDocument {
  /// Creates the schema that an index's ``SearchIndexInfo/fields`` describe.
  package init(describedBy fields: [FieldInfo]) {
    self.init(
      fields.map {
        SearchField(
          name: $0.name, source: nil, isText: $0.isText, isFacet: $0.isFacet, isBoost: $0.isBoost,
          isLocation: $0.isLocation, weight: $0.weight, allowsTypos: $0.allowsTypos,
          matchesInsideWords: $0.matchesInsideWords,
          matchesLatinSpellings: $0.matchesLatinSpellings, matchesInitials: $0.matchesInitials,
          markup: $0.markup)
      })
  }
}

/// A record type that declares its own schema.
///
/// ```swift
/// struct Book: Searchable, Codable {
///   let id: Int
///   var title: String
///   static let schema: SearchSchema<Book> = [.text("title", \.title)]
/// }
/// ```
///
/// The type need not be `Codable`. If it is, the index also stores whole records, gives them back,
/// and can fill in a field that a later schema adds.
public protocol Searchable: Identifiable, SendableMetatype where ID: Codable & Sendable {
  /// The fields to index.
  static var schema: SearchSchema<Self> { get }
}
