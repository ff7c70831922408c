/// When a search lists records that lack some of its words.
///
/// ``SearchHit/missingWords`` says which words a hit lacks.
public struct PartialMatches: Hashable, Sendable {
  private enum Kind: String, Codable {
    case never
    case whenEmpty
    case after
  }

  private let kind: Kind

  /// Every word must match.
  public static let never: PartialMatches = PartialMatches(kind: .never)
  /// Partial matches are listed only if no record that passes the filter has every word.
  ///
  /// If a typed word is in the index, a record that matches only by correcting it does not count as
  /// having every word. Such a record is still listed before the partial matches.
  public static let whenEmpty: PartialMatches = PartialMatches(kind: .whenEmpty)
  /// Partial matches are always listed, after the records that have every word.
  public static let after: PartialMatches = PartialMatches(kind: .after)
}

extension PartialMatches: Codable {
  /// Decodes the option from its name.
  public init(from decoder: any Decoder) throws { kind = try Kind(from: decoder) }

  /// Encodes the option as its name.
  public func encode(to encoder: any Encoder) throws { try kind.encode(to: encoder) }
}
