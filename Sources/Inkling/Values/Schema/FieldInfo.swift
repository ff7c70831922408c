import InklingText

/// The description of one field of an index: its name, its roles and its options.
public struct FieldInfo: Sendable, Hashable, Codable {
  /// The field's name.
  public let name: String
  /// Whether its words are searched.
  public let isText: Bool
  /// Whether it can be filtered and counted.
  public let isFacet: Bool
  /// Whether it is the boost field, which orders equally good matches.
  public let isBoost: Bool
  /// Whether it holds a ``SearchLocation``.
  public let isLocation: Bool
  /// Its weight in ``SearchOrder/relevance``.
  public let weight: Double
  /// Whether typos are forgiven in it.
  public let allowsTypos: Bool
  /// Whether a query word can match in the middle of one of its words.
  public let matchesInsideWords: Bool
  /// Whether its text in other scripts can be found by typing Latin letters: `moskva` for Москва.
  public let matchesLatinSpellings: Bool
  /// Whether its words are found by their initials.
  public let matchesInitials: Bool
  /// The markup that its text is written in, if it has any.
  public private(set) var markup: TextMarkup?

  /// Whether a column holds its values.
  var hasColumn: Bool { isFacet || isLocation }

  var extraSpellings: ExtraSpellings {
    (matchesLatinSpellings ? ExtraSpellings.latin : []).union(matchesInitials ? .initials : [])
  }

  /// A copy of the field without its ``markup``, for values whose markup is already removed.
  var asPlainText: FieldInfo {
    var field = self
    field.markup = nil
    return field
  }

  /// A value of the field as it is searched and highlighted.
  func withoutMarkup(_ value: FieldValue) -> FieldValue { markup?.removed(from: value) ?? value }

  /// Whether two fields produce the same data in the file. The properties that are not compared,
  /// such as the weight, affect only searching and need no rebuild.
  func isIndexed(like other: FieldInfo) -> Bool {
    isLocation == other.isLocation && markup == other.markup
      && (name, isText, isFacet, isBoost, matchesInsideWords, extraSpellings)
        == (
          other.name, other.isText, other.isFacet, other.isBoost, other.matchesInsideWords,
          other.extraSpellings
        )
  }

  static func validate(_ fields: [FieldInfo]) throws {
    guard fields.first?.isText == true else { throw SearchError.noTextField }
    guard fields.count(where: \.isBoost) <= 1 else { throw SearchError.severalBoosts }
    guard fields.count(where: \.isText) <= SearchLimits.textFields else {
      throw SearchError.tooManyTextFields
    }
    if let field = fields.first(where: { $0.isLocation && ($0.isText || $0.isFacet) }) {
      throw SearchError.locationWithOtherRole(field.name)
    }
    if let field = fields.first(where: { !($0.weight > 0 && $0.weight.isFinite) }) {
      throw SearchError.invalidWeight(field: field.name)
    }
  }
}

extension FieldInfo {
  /// Decodes a field. The options that earlier releases did not write are off.
  public init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: CodingKeys.self)
    name = try values.decode(String.self, forKey: .name)
    isText = try values.decode(Bool.self, forKey: .isText)
    isFacet = try values.decode(Bool.self, forKey: .isFacet)
    isBoost = try values.decode(Bool.self, forKey: .isBoost)
    isLocation = try values.decodeIfPresent(Bool.self, forKey: .isLocation) ?? false
    weight = try values.decode(Double.self, forKey: .weight)
    allowsTypos = try values.decode(Bool.self, forKey: .allowsTypos)
    matchesInsideWords = try values.decode(Bool.self, forKey: .matchesInsideWords)
    matchesLatinSpellings =
      try values.decodeIfPresent(Bool.self, forKey: .matchesLatinSpellings) ?? false
    matchesInitials = try values.decodeIfPresent(Bool.self, forKey: .matchesInitials) ?? false
    markup = try values.decodeIfPresent(TextMarkup.self, forKey: .markup)
  }
}
