/// One field of a ``SearchSchema``: a property of the record, and what the index does with it.
public struct SearchField<Record>: Sendable {
  /// How a typed record gives up the field's value. A ``SearchDocument`` has it under the field's name.
  struct Source: Sendable {
    let keyPath: any PartialKeyPath<Record> & Sendable
    let read: @Sendable (Record) -> FieldValue
  }

  let name: String
  let source: Source?
  var isText: Bool = false
  var isFacet: Bool = false
  var isBoost: Bool = false
  var isLocation: Bool = false
  var weight: Double?
  var allowsTypos: Bool = true
  var matchesInsideWords: Bool?
  var matchesLatinSpellings: Bool = false
  var matchesInitials: Bool = false
  var markup: TextMarkup?

  /// A field whose words are searched. The first text field of a schema is its title.
  ///
  /// With `markup`, only the text that a reader would see is searched and highlighted.
  public static func text<Value: FieldConvertible>(
    _ name: String, _ keyPath: any KeyPath<Record, Value> & Sendable, markup: TextMarkup? = nil
  ) -> SearchField {
    SearchField(name: name, source: source(keyPath), isText: true, markup: markup)
  }

  /// A field to filter, count and order by.
  public static func facet<Value: FieldConvertible>(
    _ name: String, _ keyPath: any KeyPath<Record, Value> & Sendable
  ) -> SearchField {
    SearchField(name: name, source: source(keyPath), isFacet: true)
  }

  /// A number or a date that puts the highest first among equally good matches, such as a play
  /// count or the time of the last edit. It is also a facet.
  public static func boost<Value: FieldConvertible>(
    _ name: String, _ keyPath: any KeyPath<Record, Value> & Sendable
  ) -> SearchField {
    SearchField(name: name, source: source(keyPath), isFacet: true, isBoost: true)
  }

  /// A boost field with the name `boost`.
  public static func boost<Value: FieldConvertible>(
    _ keyPath: any KeyPath<Record, Value> & Sendable
  ) -> SearchField {
    boost("boost", keyPath)
  }

  /// A ``SearchLocation``, to order by distance and to filter by radius. It may be optional.
  public static func location<Value: FieldConvertible>(
    _ name: String, _ keyPath: any KeyPath<Record, Value> & Sendable
  ) -> SearchField where Value.Scalar == SearchLocation {
    SearchField(name: name, source: source(keyPath), isLocation: true)
  }

  /// This text field as a facet too.
  public func faceted() -> SearchField { changing { $0.isFacet = true } }

  /// This text field with a weight for ``SearchOrder/relevance``. The title's is 2 by default, and
  /// the others' is 1.
  public func weighted(_ weight: Double) -> SearchField { changing { $0.weight = weight } }

  /// This text field with typos forgiven or not. They are by default.
  public func allowingTypos(_ isAllowed: Bool) -> SearchField {
    changing { $0.allowsTypos = isAllowed }
  }

  /// This text field with matches inside its words or not. By default only the title has them.
  public func matchingInsideWords(_ isEnabled: Bool) -> SearchField {
    changing { $0.matchesInsideWords = isEnabled }
  }

  /// This text field with other scripts found by Latin letters or not: `moskva` for Москва, and
  /// `beijing` for 北京. By default they are not, since the index grows by several terms for each
  /// character of Chinese, Japanese or Korean.
  public func matchingLatinSpellings(_ isEnabled: Bool) -> SearchField {
    changing { $0.matchesLatinSpellings = isEnabled }
  }

  /// This text field with words in a row found by their initials or not: `pdm` for Product Design
  /// Meeting, and `bj` for 北京. By default they are not.
  public func matchingInitials(_ isEnabled: Bool) -> SearchField {
    changing { $0.matchesInitials = isEnabled }
  }

  private static func source<Value: FieldConvertible>(
    _ keyPath: any KeyPath<Record, Value> & Sendable
  ) -> Source {
    Source(keyPath: keyPath) { $0[keyPath: keyPath].fieldValue }
  }

  private func changing(_ change: (inout SearchField) -> Void) -> SearchField {
    var field = self
    change(&field)
    return field
  }
}

extension SearchField where Record == SearchDocument {
  /// A field of a document whose words are searched. The first is the title.
  ///
  /// With `markup`, only the text that a reader would see is searched and highlighted.
  public static func text(_ name: String, markup: TextMarkup? = nil) -> SearchField {
    SearchField(name: name, source: nil, isText: true, markup: markup)
  }

  /// A field of a document to filter, count and order by.
  public static func facet(_ name: String) -> SearchField {
    SearchField(name: name, source: nil, isFacet: true)
  }

  /// A field of a document that puts the highest first among equally good matches. Text counts if
  /// it spells a number or an ISO 8601 date, and as no value otherwise.
  public static func boost(_ name: String) -> SearchField {
    SearchField(name: name, source: nil, isFacet: true, isBoost: true)
  }

  /// A field of a document that holds `[latitude, longitude]`.
  public static func location(_ name: String) -> SearchField {
    SearchField(name: name, source: nil, isLocation: true)
  }
}
