import InklingText

extension Search {
  /// Asking for more readings than this costs as much as the survey that a list is there to save.
  private static let mostUncovered: Int = 8

  /// A shortlist that holds every match of the query, if an earlier keystroke left one.
  func shortlist() throws -> Shortlist? {
    guard !knowledge.shortlists.isEmpty, !words[0].isPunctuation else { return nil }
    let count = words.indices.last {
      knowledge.shortlists[subject(ofFirst: $0)]?.suits(words[$0]) == true
    }
    guard let count,
      var list = resolver.knowledge.shortlists.removeValue(forKey: subject(ofFirst: count))
    else { return nil }
    defer { resolver.knowledge.shortlists[subject(ofFirst: count)] = list }

    try correct()
    var wider = list
    let uncovered = words[count].candidates.filter { !list.covers($0) }
    guard uncovered.count <= Self.mostUncovered else { return nil }
    if !uncovered.isEmpty {
      let matches = try (words.prefix(count).map(\.candidates) + [uncovered]).map {
        try resolver.match($0, scope: scope)
      }
      wider.add(try first(Shortlist.mostRecords + 1, in: .all(of: matches)), covering: uncovered)
    }
    guard try wider.load(from: snapshot) else { return nil }
    list = wider
    return list
  }

  /// Keeps all the matches of this query, if they are few, for the keystrokes that continue it.
  func remember(matches ranks: [Rank]) {
    guard let last = words.last, ranks.count <= Shortlist.mostRecords else { return }
    let isOpen = last.word.isUnfinished
    resolver.knowledge.shortlists[subject(ofFirst: words.count - (isOpen ? 1 : 0))] = Shortlist(
      ranks, covering: isOpen ? last.candidates : nil)
  }

  private func subject(ofFirst count: Int) -> Shortlist.Subject {
    Shortlist.Subject(
      words: words.prefix(count).map(\.word), excluded: excluded, filter: query.filter,
      fields: query.fields, allowsTypos: query.allowsTypos)
  }
}
