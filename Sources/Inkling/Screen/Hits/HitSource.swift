/// What a model needs of its ``HitLoader``, whatever the type of the records.
@MainActor
protocol HitSource: AnyObject, Sendable {
  /// Told when the hits that were asked for are in, or why they are not.
  var onOutcome: (_ failure: SearchError?) -> Void { get set }
  var works: [LiveWork] { get }
  var isEmpty: Bool { get }
  /// The exact number of matches, if any page told it.
  var total: Int? { get }
  var correction: String? { get }

  /// Replaces the hits with as many as the query's limit.
  func load(_ query: SearchQuery, from place: HitPlace)
  /// Stops fetching, and following the index, until the next load.
  func cancel()
  func clear()
  /// Takes in an answer that is waiting to be read, and returns whether there was one.
  func receiveUnread() -> Bool
}
