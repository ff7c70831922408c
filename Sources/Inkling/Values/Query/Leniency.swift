/// The ways in which a word may match without being spelled as the record spells it.
///
/// ```swift
/// var query = SearchQuery("jo sm", allowsTypos: false)
/// query.leniency = [.spellings, .unfinishedWords]
/// ```
public struct Leniency: OptionSet, Hashable, Codable, Sendable {
  /// The bits of the options.
  public let rawValue: Int

  /// Creates options from their bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Other ways to write the same thing: `10mm` finds 10 mm, `7` finds Seven, and `gray` finds grey.
  public static let spellings: Leniency = Leniency(rawValue: 1 << 0)
  /// Any word may be the start of a longer one, not only the last: `jo sm` finds John Smith.
  public static let unfinishedWords: Leniency = Leniency(rawValue: 1 << 1)
  /// Other forms of a word in the index's languages: `dishes` finds dish.
  public static let inflections: Leniency = Leniency(rawValue: 1 << 2)
  /// A typo may be in a word's first letter, if the query finds little as it is. It needs
  /// ``SearchQuery/allowsTypos``.
  public static let firstLetter: Leniency = Leniency(rawValue: 1 << 3)
  /// A record may lack an article, a preposition or a conjunction: `desk for kids` finds Kids desk.
  public static let smallWords: Leniency = Leniency(rawValue: 1 << 4)

  /// All of them.
  public static let all: Leniency = [
    .spellings, .unfinishedWords, .inflections, .firstLetter, .smallWords,
  ]
}
