import Foundation

/// How a ``SearchModel`` behaves.
///
/// ```swift
/// SearchModel(library, tokens: \.authors, configuration: .init { $0.tokenTrigger = "#" })
/// ```
public struct SearchConfiguration: Sendable {
  /// When the text is searched for.
  public enum Mode: Hashable, Sendable {
    /// At every keystroke.
    case asYouType
    /// When it is submitted.
    case onSubmit
    /// When it is submitted, with suggestions at every keystroke until then.
    case suggestUntilSubmit
  }

  /// A function that returns the label to show for a facet's value, given the facet's name and the
  /// value.
  public typealias Labeler = @Sendable (_ field: String, _ value: FieldValue) -> String

  /// When the text is searched for. Tokens and scopes always apply at once.
  public var mode: Mode = .asYouType
  /// The number of hits to load at a time.
  public var pageSize: Int = 20
  /// The most hits to keep loaded, or `nil` to keep them all. At least two pages are always kept.
  ///
  /// Past the limit, loading hits at one end drops hits at the other. ``SearchModel/loadEarlier()``
  /// brings back those that were dropped from the start.
  public var loadedHitLimit: Int? = 2_000
  /// Whether an empty field lists every record. A field that has tokens lists their records either
  /// way.
  public var listsAllWhenEmpty: Bool = true
  /// Whether ``SearchModel/matches`` keep the order of the array, instead of being ranked. Matches
  /// with typos are then listed only if there are no others.
  public var keepsArrayOrder: Bool = false
  /// Whether typos are forgiven.
  public var allowsTypos: Bool = true
  /// What else is forgiven, as for ``SearchQuery/leniency``.
  public var leniency: Leniency?
  /// The words and phrases that find each other.
  public var synonyms: Synonyms = Synonyms()
  /// When records that lack some of the words are listed.
  public var partialMatches: PartialMatches = .never
  /// Whether the total and each scope's matches are counted, after the hits are in.
  public var countsMatches: Bool = true
  /// Makes the labels of facet values in scopes, tokens and sections.
  public var label: Labeler = Self.plainLabel

  /// A condition whose matches come first, as for ``SearchQuery/promoted``.
  public var promoted: SearchFilter?
  /// How the hits are grouped, which gives ``SearchModel/sections`` and ``SearchModel/topHits``.
  public var grouping: SearchGrouping?
  /// Whether each hit has an ``SearchHit/explanation``.
  public var explainsHits: Bool = false

  /// The facets whose values are counted for ``SearchModel/counts``.
  public var countedFacets: [String] = []
  /// The most values to list for each counted facet, or `nil` for all.
  public var facetValueLimit: Int?
  /// The facets to make ``SearchModel/histograms`` of, each with its number of bins.
  public var histograms: [String: Int] = [:]

  /// The facet that has a scope for each of its values.
  public var scopeFacet: String?
  /// Further scopes, listed after "all".
  public var customScopes: [SearchScope] = []
  /// The label of the scope that leaves nothing out.
  public var allScopeLabel: String = SearchScope.all.label

  /// The facets whose values are suggested as tokens. `field:value` works for every facet.
  public var tokenFacets: [String] = []
  /// Further tokens to suggest.
  public var customTokens: [SearchToken] = []
  /// The facets on which a record must satisfy all tokens rather than any.
  public var facetsRequiringAllTokens: Set<String> = []
  /// A character such as `#` that starts a token. If it is set, tokens are suggested only after it
  /// or after `field:`.
  public var tokenTrigger: Character?
  /// A character such as a comma that turns the text before it into the token with that label.
  public var tokenDelimiter: Character?
  /// Whether submitting a token's label turns it into the token.
  public var makesTokensOnSubmit: Bool = false
  /// Whether a token's label turns into the token as soon as it is typed in full.
  public var makesTokensOnExactMatch: Bool = false
  /// The operators that the text may use. For a facet that they exclude, `field:value` does not
  /// become a token.
  public var operators: SearchOperators = .all
  /// The time zone in which typed dates are read, as in `edited:>2024-03-01`.
  public var timeZone: TimeZone = .autoupdatingCurrent
  /// The time from which `today` and `>7d` are reckoned, or `nil` for the present.
  public var now: Date?

  /// Suggestions of your own.
  public var fixedSuggestions: [String] = []
  /// How many submitted searches the index remembers. Zero turns that off.
  public var recentSearchLimit: Int = 10
  /// The name of the list that recent searches are stored in. Use different names to give screens
  /// separate lists.
  public var recentSearchList: String = ""
  /// The most completions, and the most suggested tokens.
  public var suggestionLimit: Int = 5
  /// Whether to suggest at every keystroke. On iOS suggestions cover the hits, so by default they
  /// are offered only when the text is empty, matches nothing, or is starting a token.
  public var alwaysSuggests: Bool = false

  /// Creates the default configuration, with any changes that `configure` makes to it.
  public init(_ configure: (inout SearchConfiguration) -> Void = { _ in }) { configure(&self) }

  static let plainLabel: Labeler = { field, value in
    if case .bool = value { "\(field): \(value)" } else { value.description }
  }
}
