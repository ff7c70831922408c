import InklingText

extension Search {
  /// The shortlist for the first words of the query, if they leave few enough records.
  func shortlist() throws -> Shortlist? {
    guard words.count > 1, !words[0].isPunctuation else { return nil }
    let subject = { [self] (count: Int) in
      Shortlist.Subject(
        words: words.prefix(count).map(\.word), excluded: excluded, filter: query.filter,
        fields: query.fields, allowsTypos: query.allowsTypos)
    }
    let known = (1..<words.count).last { knowledge.shortlists[subject($0)]?.flatMap(\.self) != nil }
    let count = known ?? words.count - 1
    if knowledge.shortlists[subject(count)] == nil {
      resolver.knowledge.shortlists[subject(count)] = .some(try makeShortlist(ofFirst: count))
    }
    guard let list = knowledge.shortlists[subject(count)] ?? nil else { return nil }

    // The last of those words may also turn out to be the first half of the next.
    try correct()
    let joins = words[count].candidates.filter { $0.closeness == .corrected(edits: 0) }
    guard !joins.isEmpty else { return list }
    let matches = try (words.prefix(count - 1).map(\.candidates) + [joins]).map {
      try resolver.match($0, scope: scope)
    }
    return try list.adding(first(Shortlist.mostRecords + 1, in: .all(of: matches)), from: snapshot)
  }

  private func makeShortlist(ofFirst count: Int) throws -> Shortlist? {
    func ranks(having words: [Expansion], upTo limit: Closeness?) throws -> [Rank] {
      let matches = try words.map { try resolver.match($0.candidates(upTo: limit), scope: scope) }
      return try first(Shortlist.mostRecords + 1, in: .all(of: matches))
    }
    let finished = Array(words.prefix(count))
    // A cheap query tells common words, before any are corrected.
    let exact = try ranks(having: finished, upTo: .asTyped)
    guard exact.count <= Shortlist.mostRecords else { return nil }
    return try Shortlist().adding(ranks(having: corrected(finished), upTo: nil), from: snapshot)
  }
}
