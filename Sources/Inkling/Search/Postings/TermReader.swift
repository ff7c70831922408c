import InklingText

/// Reads the postings of terms from the index: from a saved set if the term has one, and otherwise
/// from FTS5. It first tries to do without either.
struct TermReader {
  let terms: SegmentReader
  let sets: SetTable
  let lexicon: Lexicon
  let cache: TermCache
  /// The cost from which a term has a saved set.
  let broadCost: Int

  func postings(of term: Term) throws -> TermPostings {
    if let known = cache.terms[term] { return known }
    let inParent = cache.terms[term.parent]?.occurrenceCount ?? .max
    guard inParent > 0, let narrowest = try narrowest(term) else {
      cache.terms[term] = cache.none
      return cache.none
    }
    let known = narrowest == term ? nil : cache.terms[narrowest]
    let postings =
      try known ?? read(narrowest, mayBeSaved: inParent >= broadCost / 2 && mayBeBroad(narrowest))
    cache.terms[term] = postings
    if known == nil, narrowest != term { cache.terms[narrowest] = postings }
    return postings
  }

  private func read(_ term: Term, mayBeSaved: Bool) throws -> TermPostings {
    if mayBeSaved, let set = try sets.set(for: term) { return cache.postings(.set(set)) }
    return cache.postings(.occurrences(try terms.occurrences(of: term)))
  }

  /// Each occurrence costs FTS5 at most a row and a term.
  private func mayBeBroad(_ term: Term) throws -> Bool {
    guard term.role == .word, let count = try lexicon.fewOccurrences(of: term.pattern) else {
      return true
    }
    return count * (2 + Tuning.costOfTerm) >= broadCost
  }

  private func narrowest(_ term: Term) throws -> Term? {
    guard term.role == .word else { return term }
    return try lexicon.narrowest(term.pattern).map {
      Term(.word, $0)
    }
  }
}
