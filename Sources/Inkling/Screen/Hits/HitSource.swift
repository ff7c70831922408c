/// What a model needs of its ``HitLoader``, whatever the type of the records.
@MainActor
protocol HitSource: AnyObject, Sendable {
  /// Called when the requested hits have arrived, or with the error that prevented them.
  var onOutcome: (_ failure: SearchError?) -> Void { get set }
  var works: [LiveWork] { get }
  var isEmpty: Bool { get }
  /// The exact number of matches, if any page has reported it.
  var total: Int? { get }
  var correction: String? { get }

  /// Replaces the hits with `query.limit` hits that begin at `place`.
  func load(_ query: SearchQuery, from place: HitPlace)
  /// Stops fetching, and following the index, until the next load.
  func cancel()
  func clear()
  /// Takes in an answer that is waiting to be read, and returns whether there was one.
  func receiveUnread() -> Bool
}
