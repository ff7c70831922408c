extension SearchModel {
  /// The model's running parts, which no view observes. Releasing them stops their work.
  @MainActor
  final class Engine {
    let session: SearchSession<Record>
    let advice: LiveWork
    let scopeListing: LiveWork
    let countCache: CountCache = CountCache()

    /// The records of a model that was given an array, until they are in the index.
    var records: [Record]?
    /// The names of the index's facets, once it is open.
    var facets: [String]?
    /// The query that the hits are for, or are about to be.
    var query: SearchQuery?
    /// The state whose advice is to be worked out once its hits are in.
    var awaitingAdvice: FieldState?
    var scopeCounts: [SearchScope: Int]?

    var opening: Task<Void, Never>?
    var listening: Task<Void, Never>?
    /// The last change to the stored recent searches. It is left to finish.
    var remembering: Task<Void, Never>?

    init(index: SearchIndex<Record>, records: [Record]?) {
      session = index.session()
      advice = index.liveWork.add(priority: .utility)
      scopeListing = index.liveWork.add(priority: .utility)
      self.records = records
    }

    deinit {
      opening?.cancel()
      listening?.cancel()
    }
  }
}
