extension SearchModel {
  /// The model's state and running parts that no view observes. Releasing them stops their work.
  @MainActor
  final class Engine {
    let advice: LiveWork
    let scopeListing: LiveWork
    let countCache: CountCache = CountCache()

    /// The task that opens the index, until it has ended.
    var opening: Task<Void, Never>?
    /// A jump that came before the index was open.
    var earlyJump: HitPlace?

    /// The request that the hits answer, or will answer once they arrive.
    var request: FieldState.Request?
    /// Whether the total came with the hits, so that it need not be counted.
    var hasTotalFromHits: Bool = false
    /// The advice that is being kept up to date, or `nil` until the hits for the last change
    /// arrive.
    var advicePlan: AdvicePlan?

    init(store: Store) {
      advice = store.observer.liveWork.add(priority: .utility)
      scopeListing = store.observer.liveWork.add(priority: .utility)
    }

    deinit { opening?.cancel() }
  }
}
