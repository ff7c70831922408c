/// What a session remembers of the postings of its words.
final class PostingsCache {
  let terms: TermCache = TermCache()
  /// The few records that a query's first words have left.
  var open: OpenRecords?

  func trim() {
    terms.trim()
    open?.cache.trim()
  }
}
