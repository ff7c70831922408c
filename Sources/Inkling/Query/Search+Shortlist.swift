import InklingText

extension Search {
  /// A shortlist that holds every match of the query, if its first words leave few enough records.
  func shortlist() throws -> Shortlist? {
    guard words.count > 1, !words[0].isPunctuation else { return nil }
    let usable = (1..<words.count).last {
      knowledge.shortlists[self.subject(ofFirst: $0)]?.suits(words[$0]) == true
    }
    let count = usable ?? words.count - 1
    let subject = self.subject(ofFirst: count)
    var found = usable.flatMap { _ in knowledge.shortlists[subject] }
    if found == nil, resolver.knowledge.triedSubjects.insert(subject).inserted {
      found = try makeShortlist(ofFirst: count)
    }
    guard var list = found else { return nil }
    resolver.knowledge.shortlists[subject] = nil
    guard try list.load(from: snapshot) else { return nil }
    defer { resolver.knowledge.shortlists[subject] = list }

    try correct()
    let uncovered = words[count].candidates.filter { !list.covers($0) }
    guard !uncovered.isEmpty else { return list }
    // Asking for many corrections costs as much as the survey that the list is there to save.
    guard uncovered.count <= 8 else { return nil }
    let matches = try (words.prefix(count).map(\.candidates) + [uncovered]).map {
      try resolver.match($0, scope: scope)
    }
    var wider = list
    wider.add(try first(Shortlist.mostRecords + 1, in: .all(of: matches)), covering: uncovered)
    guard try wider.load(from: snapshot) else { return nil }
    list = wider
    return list
  }

  /// Keeps all the matches of this query, if they are few, for the keystrokes that continue it.
  func remember(matches ranks: [Rank]) {
    guard let last = words.last, words.count > 1, last.word.isUnfinished,
      ranks.count <= Shortlist.mostRecords
    else { return }
    let subject = self.subject(ofFirst: words.count - 1)
    guard knowledge.shortlists[subject]?.suits(last) != true else { return }
    resolver.knowledge.shortlists[subject] = Shortlist(ranks, covering: last.candidates)
  }

  private func subject(ofFirst count: Int) -> Shortlist.Subject {
    Shortlist.Subject(
      words: words.prefix(count).map(\.word), excluded: excluded, filter: query.filter,
      fields: query.fields, allowsTypos: query.allowsTypos)
  }

  private func makeShortlist(ofFirst count: Int) throws -> Shortlist? {
    func ranks(having words: [Expansion], upTo limit: Closeness?) throws -> [Rank] {
      let matches = try words.map { try resolver.match($0.candidates(upTo: limit), scope: scope) }
      return try first(Shortlist.mostRecords + 1, in: .all(of: matches))
    }
    let finished = Array(words.prefix(count))
    // A cheap query tells common words, before any are corrected.
    guard try ranks(having: finished, upTo: .asTyped).count <= Shortlist.mostRecords else {
      return nil
    }
    return Shortlist(try ranks(having: corrected(finished), upTo: nil), covering: nil)
  }
}
