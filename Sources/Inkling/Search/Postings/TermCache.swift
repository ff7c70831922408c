/// The postings that have been found of terms and phrases, in one state of an index.
final class TermCache {
  /// Terms at consecutive positions of one field.
  struct Phrase: Hashable {
    let terms: [Term]
    let field: Int
  }

  private static let mostEntries: Int = 2_000

  /// The postings of whatever no record has.
  let none: TermPostings
  var terms: [Term: TermPostings] = [:]
  var phrases: [Phrase: TermPostings] = [:]
  private let memory: TermPostings.Memory = TermPostings.Memory()

  init() { none = TermPostings(.occurrences([]), memory: memory) }

  /// Makes postings whose memory counts towards the cache's.
  func postings(_ source: TermPostings.Source) -> TermPostings {
    if case .occurrences(let all) = source, all.isEmpty {
      none
    } else {
      TermPostings(source, memory: memory)
    }
  }

  /// Forgets everything if it has grown too large.
  func trim() {
    guard memory.bytes > Tuning.sessionCacheBytes || terms.count + phrases.count > Self.mostEntries
    else { return }
    terms.removeAll(keepingCapacity: true)
    (phrases, memory.bytes) = ([:], 0)
  }
}
