import Observation

/// The scopes of a search field, with their counts, and the one that is selected.
@MainActor @Observable
final class ScopeBar {
  private(set) var selection: SearchScope
  /// What a picker shows.
  private(set) var scopes: [SearchScope] = []

  @ObservationIgnored private var listed: [SearchScope] = []
  @ObservationIgnored private var counts: [SearchScope: Int]?

  init(_ configuration: SearchConfiguration) {
    selection = SearchScope(configuration.allScopeLabel)
    show(configuration.standingScopes)
  }

  /// Selects `scope`, and returns whether it selects different records from the previous one.
  func select(_ scope: SearchScope) -> Bool {
    let isChange = scope != selection
    selection = scope
    update()
    return isChange
  }

  /// Applies a new configuration. With a scope facet, the current scopes stay until the model has
  /// listed the new ones.
  func adapt(to configuration: SearchConfiguration) {
    if !configuration.countsMatches { counts = nil }
    show(configuration.scopeFacet == nil ? configuration.standingScopes : listed)
  }

  func show(_ scopes: [SearchScope]) {
    listed = scopes
    update()
  }

  func show(counts: [SearchScope: Int]?) {
    self.counts = counts
    update()
  }

  private func update() {
    // A picker needs its selection among its choices, even when no record has that value any more.
    let choices = listed.isEmpty || listed.contains(selection) ? listed : listed + [selection]
    let counted = choices.map { scope in
      var scope = scope
      scope.count = counts.map { $0[scope] ?? 0 }
      return scope
    }
    let looksSame = counted.elementsEqual(scopes) {
      $0 == $1 && ($0.label, $0.count) == ($1.label, $1.count)
    }
    if !looksSame { scopes.overwrite(with: counted) }
  }
}
