/// One field of a ``SearchSchema``: a property of the record, and what the index does with it.
public struct SearchField<Record>: Sendable {
  /// How to read the field from a typed record. The fields of a ``SearchDocument`` have no source,
  /// and are looked up by name.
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

  /// Makes this text field a facet too, so that it can be filtered and counted.
  public func faceted() -> SearchField { changing { $0.isFacet = true } }

  /// Sets this text field's weight for ``SearchOrder/relevance``. The default is 2 for the title,
  /// and 1 for other fields.
  public func weighted(_ weight: Double) -> SearchField { changing { $0.weight = weight } }

  /// Sets whether typos are forgiven in this text field. By default they are.
  public func allowingTypos(_ isAllowed: Bool) -> SearchField {
    changing { $0.allowsTypos = isAllowed }
  }

  /// Sets whether a query word can match in the middle of this text field's words. By default that
  /// is on only for the title.
  public func matchingInsideWords(_ isEnabled: Bool) -> SearchField {
    changing { $0.matchesInsideWords = isEnabled }
  }

  /// Sets whether text in other scripts can be found by typing Latin letters: `moskva` for Москва,
  /// and `beijing` for 北京.
  ///
  /// It is off by default, since the index grows by several terms for each character of Chinese,
  /// Japanese or Korean.
  public func matchingLatinSpellings(_ isEnabled: Bool) -> SearchField {
    changing { $0.matchesLatinSpellings = isEnabled }
  }

  /// Sets whether consecutive words can be found by their initials: `pdm` for Product Design
  /// Meeting, and `bj` for 北京. It is off by default.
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

  /// A field of a document that puts the highest value first among equally good matches. A text
  /// value is used if it spells a number, a boolean or an ISO 8601 date, and is ignored otherwise.
  public static func boost(_ name: String) -> SearchField {
    SearchField(name: name, source: nil, isFacet: true, isBoost: true)
  }

  /// A field of a document that holds `[latitude, longitude]`.
  public static func location(_ name: String) -> SearchField {
    SearchField(name: name, source: nil, isLocation: true)
  }
}
