import Foundation
import Inkling
import InklingTerminal
import Observation

/// The state of the search screen: a ``SearchModel``, and where the user is in what it shows.
@MainActor @Observable
final class SearchScreen {
  /// What the keys move through.
  enum Focus: Hashable {
    /// The hits, or the suggested tokens while there are any.
    case list
    /// One of ``SearchScreen/suggestions``.
    case suggestion(Int)
  }

  /// An action in the queue. Actions wait for the model, so that keys that are typed quickly act on
  /// the results of the text before them.
  enum Action {
    case press(Key)
    /// Opens or chooses the selected hit. It does nothing if submitting the text changed it, by
    /// turning it into a token.
    case accept(submitted: String, wasSeen: Bool)
  }

  let model: SearchModel<SearchDocument>
  let setup: ScreenSetup
  let locale: Locale
  let fields: [FieldInfo]
  let summaries: HitSummaries

  var size: TerminalSize
  var editor: LineEditor = LineEditor()
  var focus: Focus = .list
  /// The position of the selected hit. It may be past the loaded hits while more are loading.
  var selection: Int = 0
  var tokenSelection: Int = 0
  var firstVisibleHit: Int = 0
  /// The record or the help that covers the search, if any.
  var pager: Pager?
  /// Whether the page that explains a hit is on its way.
  var isExplaining: Bool = false
  /// The menu that takes the place of the hits while the order is being changed.
  var orderMenu: OrderMenu?
  /// The hits that a picker's user has marked.
  var marks: [SearchHit<SearchDocument>] = []
  /// What the user chose in a picker. Setting it closes the screen.
  var choice: Choice?
  var feedProgress: LineFeed.Progress?
  /// The time from the last keystroke that began a search to its hits.
  private(set) var latency: Duration?
  /// Counts the events. It is observed, so every event causes a new frame.
  var eventCount: Int = 0

  @ObservationIgnored var waiting: [Action] = []
  /// Whether the last key came before the hits for the one before it.
  @ObservationIgnored var isTypingAhead: Bool = false
  @ObservationIgnored var searchStart: ContinuousClock.Instant?
  /// The hit that the user moved to, which stays selected while records arrive around it.
  @ObservationIgnored var anchor: SearchDocument.ID?
  @ObservationIgnored private var isWatchingHits: Bool = false

  init(index: SearchIndex<SearchDocument>, setup: ScreenSetup, size: TerminalSize) async throws {
    let (info, query) = (try await index.info(), setup.query)
    var configuration = SearchConfiguration()
    configuration.pageSize = max(configuration.pageSize, size.rows)
    configuration.allowsTypos = query.allowsTypos
    (configuration.synonyms, configuration.partialMatches) = (query.synonyms, query.partialMatches)
    (configuration.promoted, configuration.grouping) = (query.promoted, query.grouping)
    (configuration.operators, configuration.now) = (query.operators, query.now)
    configuration.leniency = query.leniency
    if let timeZone = query.timeZone { configuration.timeZone = timeZone }
    // The selection is an offset in the whole list, so no earlier hit may be dropped.
    configuration.loadedHitLimit = nil
    if setup.feed == nil {
      // Where Tab marks hits, it cannot also change the scope.
      let facets = try await FacetChoice(
        for: index, info: info, filter: query.filter, hasScopes: setup.purpose != .pickSeveral)
      (configuration.scopeFacet, configuration.tokenFacets) = (facets.scope, facets.tokens)
      (configuration.tokenTrigger, configuration.alwaysSuggests) = ("#", true)
    } else {
      (configuration.suggestionLimit, configuration.recentSearchLimit) = (0, 0)
    }
    model = SearchModel(index, configuration: configuration)
    (fields, locale) = (info.fields, info.locale)
    summaries = HitSummaries(fields: setup.feed == nil ? info.fields : Array(info.fields.prefix(1)))
    self.setup = setup
    self.size = size
    (model.baseFilter, model.order, model.text) = (query.filter, query.order, query.text)
    model.isPresented = true
    catchUp()
  }

  /// The rows that are not hits: the field, a rule, the key help, and for records the scopes and
  /// the suggestions.
  var chromeHeight: Int { setup.feed == nil ? 5 : 3 }

  /// The number of hits that fit.
  var listHeight: Int { max(1, size.rows - chromeHeight) }

  /// Whether the hits are not yet those of the input.
  var isLoading: Bool { model.phase == .opening || model.phase == .searching }

  var selectedHit: SearchHit<SearchDocument>? { model.hits.dropFirst(selection).first }

  /// The texts on offer, with a correction first.
  var suggestions: [SearchSuggestion] {
    guard setup.feed == nil else { return [] }
    return model.suggestions.filter { $0.section == .correction }
      + model.suggestions.filter { $0.section != .correction }
  }

  /// Reads everything whose change calls for ``catchUp()`` and a new frame.
  func observe() {
    _ = (eventCount, model.isSettled, model.phase, model.text, model.tokens, model.hits)
    _ = isExplaining
    _ = (model.total, model.scopes, model.suggestions, model.suggestedTokens, feedProgress)
  }

  /// Brings the screen in line with the model, and does what was waiting for it.
  func catchUp() {
    watchHits()
    reconcile()
    while choice == nil, let action = waiting.first, isReady(for: action) {
      waiting.removeFirst()
      perform(action)
      reconcile()
    }
  }

  /// Moves the selection, which may run ahead of the hits that have been loaded.
  func select(_ number: Int) {
    selection = max(0, number)
    anchor = selection == 0 || isLoading ? nil : selectedHit?.id
  }

  private func reconcile() {
    // If a search ends with the same hits, the model reports no change to them, so the clock is
    // stopped here too.
    if !isLoading { stopClock() }
    if let anchor, let moved = model.hits.firstIndex(where: { $0.id == anchor }) {
      (firstVisibleHit, selection) = (max(0, firstVisibleHit + moved - selection), moved)
    }
    if editor.text != model.text { editor = LineEditor(model.text) }
    if case .suggestion(let number) = focus, number >= suggestions.count { focus = .list }
    tokenSelection = max(0, min(tokenSelection, model.suggestedTokens.count - 1))
    let isComplete = !model.hasMore && !isLoading
    if isComplete { selection = max(0, min(selection, model.hits.count - 1)) }
    firstVisibleHit = min(max(firstVisibleHit, selection - listHeight + 1), selection)
    if isComplete { firstVisibleHit = max(0, min(firstVisibleHit, model.hits.count - listHeight)) }
    if firstVisibleHit + listHeight > model.hits.count { model.loadMore() }
  }

  /// Observes the hits directly, so that the latency is measured when they arrive and not at the
  /// next frame.
  private func watchHits() {
    guard !isWatchingHits else { return }
    isWatchingHits = true
    withObservationTracking {
      _ = model.hits
    } onChange: { [weak self] in
      MainActor.assumeIsolated { self?.hitsWillChange() }
    }
  }

  private func stopClock() {
    if let start = searchStart.take() { latency = .now - start }
  }

  private func hitsWillChange() {
    stopClock()
    summaries.removeAll()
    isWatchingHits = false
  }
}
