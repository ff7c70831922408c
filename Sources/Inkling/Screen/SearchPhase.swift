/// What a ``SearchModel`` has to show.
public enum SearchPhase: Hashable, Sendable {
  /// The index is being opened, and perhaps rebuilt.
  case opening
  /// There is nothing to search for, and ``SearchConfiguration/listsAllWhenEmpty`` is off.
  case idle
  /// A search is under way. The results are still those of the previous search. While an array is
  /// being indexed, they are the records that contain the text literally.
  case searching
  /// There are hits or matches.
  case results
  /// The search found nothing.
  case noMatches
  /// The search failed. The next change tries again.
  case failed(SearchError)

  var isFailure: Bool { if case .failed = self { true } else { false } }
}
