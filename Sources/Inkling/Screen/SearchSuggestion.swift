/// A text to offer in place of what is in a search field.
public struct SearchSuggestion: Identifiable, Hashable, Sendable {
  /// Where a suggestion comes from, in the order in which sections are listed.
  public enum Section: Hashable, Sendable, CaseIterable {
    /// One of ``SearchConfiguration/fixedSuggestions``.
    case fixed
    /// A search that the user submitted.
    case recent
    /// The text with its last word finished. It has hits under the current filters.
    case completion
    /// The text with its typos corrected.
    case correction
  }

  /// The whole text to put in the field, with its original case and accents.
  public let text: String
  /// Where it comes from.
  public let section: Section

  /// The text, which no two suggestions share.
  public var id: String { text }
}
