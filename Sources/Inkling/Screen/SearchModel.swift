import Observation

/// Everything behind a search field: results, scopes, tokens, suggestions, submit and dismiss.
///
/// Give it an array, and list its ``matches``:
///
/// ```swift
/// @State var search = SearchModel(recipes, by: \.name, \.ingredients)
///
/// List(search.matches) { Text($0.name) }
///   .searchable(text: $search.text)
///   .onChange(of: recipes) { search.records = recipes }
/// ```
///
/// Or give it an index, and list its ``hits``:
///
/// ```swift
/// @State var search = SearchModel(library, scopes: \.genre, tokens: \.authors)
///
/// List(search.hits) { Text($0.highlight(\.title).attributed) }
///   .searchable(
///     text: $search.text, tokens: $search.tokens, suggestedTokens: $search.suggestedTokens,
///     isPresented: $search.isPresented
///   ) { Text($0.label) }
///   .onSubmit(of: .search) { search.submit() }
/// ```
///
/// Results come first. Suggestions and counts follow, and the next keystroke cancels them. All of it
/// follows changes to the array or the index, and ends when the model is released.
@MainActor @Observable
public final class SearchModel<Record> {
  /// How the model behaves. A change takes effect at once, so a control can be bound to any of its
  /// properties.
  public var configuration: SearchConfiguration {
    didSet { configurationDidChange() }
  }

  /// The text in the field.
  public var text: String {
    get { input.text }
    set { if input.setText(newValue) { inputDidChange() } }
  }

  /// The tokens in the field.
  public var tokens: [SearchToken] {
    get { input.tokens }
    set { if input.setTokens(newValue, under: configuration) { inputDidChange() } }
  }

  /// The selected scope.
  public var scope: SearchScope {
    get { scopeBar.selection }
    set { if scopeBar.select(newValue) { inputDidChange() } }
  }

  /// A condition that holds whatever the user chooses.
  public var baseFilter: SearchFilter = .all {
    didSet {
      guard baseFilter != oldValue else { return }
      inputDidChange()
      listScopes()
    }
  }

  /// The order of the hits and of the matches.
  public var order: SearchOrder = .typing {
    didSet { if order != oldValue { inputDidChange() } }
  }

  /// Whether the search field is active. Any view can read it, and setting it activates the field.
  public var isPresented: Bool = false

  /// The tokens to offer. The model keeps it up to date; it is writable for SwiftUI's binding.
  public var suggestedTokens: [SearchToken] = []

  /// The state of the search, such as searching, with results, or failed. In a model that has both
  /// hits and matches, this, ``total`` and ``correction`` describe the hits.
  public var phase: SearchPhase {
    guard let array, !indexPhase.isFailure else { return indexPhase }
    return loader == nil || array.phase.isFailure ? array.phase : indexPhase
  }

  /// The exact number of matches, or `nil` while it is not known.
  public var total: Int? { loader == nil ? array?.total : indexTotal }
  /// What to offer as "did you mean", if even the best result needed a correction.
  public var correction: String? { loader == nil ? array?.correction : loader?.correction }
  /// The texts to offer, section by section.
  public internal(set) var suggestions: [SearchSuggestion] = []

  /// The values of each of ``SearchConfiguration/countedFacets`` among the matches, the most frequent
  /// first. They arrive after the results, and stay until new ones replace them.
  public internal(set) var counts: [String: [FacetCount]] = [:]
  /// A histogram for each facet in ``SearchConfiguration/histograms``, unless no match has a value
  /// for it. Like ``counts``, they arrive after the results.
  public internal(set) var histograms: [String: FacetHistogram] = [:]

  /// The scopes to choose from, or none if none are configured. Their counts stay until new ones
  /// replace them.
  public var scopes: [SearchScope] { scopeBar.scopes }
  /// The searches that the user submitted, the newest first.
  public var recentSearches: [String] { recents.searches }

  /// Whether the hits, tokens and suggestions are up to date with the input. Counts may still be on
  /// their way.
  package internal(set) var isSettled: Bool = false

  /// The state of the opening, the hits and the advice.
  var indexPhase: SearchPhase = .opening
  var indexTotal: Int?

  let store: Store
  let input: FieldInput = FieldInput()
  let scopeBar: ScopeBar
  /// What finds the hits. A model that was made with `by:` has none.
  let loader: (any HitSource)?
  /// What finds the matches. A model of an index has none.
  let array: ArraySearch<Record>?
  var recents: RecentSearches
  let engine: Engine

  init(
    store: Store, loader: (any HitSource)?, array: ArraySearch<Record>?,
    configuration: SearchConfiguration
  ) {
    self.store = store
    self.loader = loader
    self.array = array
    self.configuration = configuration
    scopeBar = ScopeBar(configuration)
    recents = RecentSearches(in: store, configuration: configuration)
    engine = Engine(store: store)
    loader?.onOutcome = { [weak self] in self?.didLoad(failure: $0) }
    array?.onOutcome = { [weak self] in self?.didList() }
    inputDidChange()
  }

  /// Searches for the text, turns it into a token if so configured, and remembers it.
  public func submit() {
    input.submit()
    recents.add(text)
    inputDidChange()
  }

  /// Ends the search: clears the text and the tokens, and deactivates the field.
  public func dismiss() {
    input.setText("")
    input.setTokens([], under: configuration)
    isPresented = false
    inputDidChange()
  }

  /// Adds a suggested token, and removes the text that it was suggested for: the `#word` or
  /// `field:word` being typed, or else all of it.
  public func choose(_ token: SearchToken) {
    input.choose(token, under: configuration)
    inputDidChange()
  }

  /// Forgets one recent search.
  public func removeRecentSearch(_ text: String) {
    recents.remove(text)
    inputDidChange()
  }

  /// Forgets all recent searches of this model's ``SearchConfiguration/recentSearchList``.
  public func removeAllRecentSearches() {
    recents.removeAll()
    inputDidChange()
  }
}
