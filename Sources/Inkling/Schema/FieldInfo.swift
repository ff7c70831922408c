/// A field as an index holds it.
public struct FieldInfo: Sendable, Hashable, Codable {
  /// The field's name.
  public let name: String
  /// Whether its words are searched.
  public let isText: Bool
  /// Whether it can be filtered and counted.
  public let isFacet: Bool
  /// Whether it orders equally good matches.
  public let isBoost: Bool
  /// Its weight in ``SearchOrder/relevance``.
  public let weight: Double
  /// Whether typos are forgiven in it.
  public let allowsTypos: Bool
  /// Whether it matches inside its words.
  public let matchesInsideWords: Bool

  /// Whether two fields put the same things in the file. The rest only affects searching.
  func isIndexed(like other: FieldInfo) -> Bool {
    (name, isText, isFacet, isBoost, matchesInsideWords)
      == (other.name, other.isText, other.isFacet, other.isBoost, other.matchesInsideWords)
  }

  static func validate(_ fields: [FieldInfo]) throws {
    guard fields.first?.isText == true else { throw SearchError.noTextField }
    guard fields.count(where: \.isBoost) <= 1 else { throw SearchError.severalBoosts }
    guard fields.count(where: \.isText) <= SearchLimits.textFields else {
      throw SearchError.tooManyTextFields
    }
    if let field = fields.first(where: { !($0.weight > 0 && $0.weight.isFinite) }) {
      throw SearchError.invalidWeight(field: field.name)
    }
  }
}
