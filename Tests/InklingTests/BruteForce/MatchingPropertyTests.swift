import Inkling
import Testing

/// Promises that hold for any records and any query. They compare searches with each other and with
/// the text, and so owe nothing to ``NaiveIndex``.
struct MatchingPropertyTests {
  @Test(arguments: BruteForceTests.seeds)
  func aLeniencyNeverRemovesAMatch(seed: Int) async throws {
    var trial = try await Trial(seed: seed, records: 150)
    let leniencies: [Leniency] = [
      .spellings, .unfinishedWords, .inflections, .firstLetter, .smallWords,
    ]
    var gains = 0
    for _ in FuzzSettings.rounds(or: 150) {
      var query = trial.request(conditions: 0...0).query
      let synonyms = query.synonyms
      (query.leniency, query.allowsTypos, query.synonyms) = ([], false, Synonyms())
      var steps: [(inout SearchQuery) -> Void] = leniencies.map { leniency in
        { $0.leniency?.insert(leniency) }
      }
      steps += [{ $0.allowsTypos = true }, { $0.synonyms = synonyms }]
      var found = try await ids(of: query, in: trial.index)
      while !steps.isEmpty {
        steps.remove(at: trial.dice.roll(0...steps.count - 1))(&query)
        let wider = try await ids(of: query, in: trial.index)
        try #require(found.isSubset(of: wider), "\(query)")
        if wider.count > found.count { gains += 1 }
        found = wider
      }
    }
    #expect(gains > 50)
  }

  @Test(arguments: BruteForceTests.seeds)
  func aLiteralMatchNeverDependsOnOtherRecords(seed: Int) async throws {
    var few = try await Trial(seed: seed, records: 12)
    var queries = FuzzSettings.rounds(or: 150).map { _ in few.request(conditions: 0...0).query }
    for index in queries.indices {
      (queries[index].leniency, queries[index].allowsTypos) = ([], false)
    }
    var before: [Set<Int>] = []
    for query in queries { before.append(try await ids(of: query, in: few.index)) }
    let own = Set(few.items.map(\.id))

    try await few.index.upsert((100..<400).map { few.dice.item(id: $0) })
    for word in ["ba", "la", "ko", Dice.crowdedStem] { try await few.repeatOften(word) }
    for (var query, found) in zip(queries, before) {
      #expect(try await ids(of: query, in: few.index).intersection(own) == found, "\(query)")
      (query.leniency, query.allowsTypos) = (nil, true)
      #expect(try await ids(of: query, in: few.index).isSuperset(of: found), "\(query)")
    }
    #expect(before.count { !$0.isEmpty } > 30)
  }

  @Test(arguments: BruteForceTests.seeds)
  func aHitsHighlightsCoverItsQuery(seed: Int) async throws {
    var trial = try await Trial(seed: seed, records: 100)
    var (literal, guessed) = (0, 0)
    for _ in FuzzSettings.rounds(or: 150) {
      var query = trial.request(conditions: 0...0).query
      (query.explainsHits, query.limit) = (true, 15)
      for hit in try await trial.index.search(query).hits {
        for word in try #require(hit.explanation).words where word.match != "left out" {
          let highlight = hit.highlight(try #require(word.field, "\(word) in \(query)"))
          let lit = highlight.ranges.map { PlainText(String(highlight.text[$0])).joined }.joined()
          if word.match == "whole word" || word.match == "start of a word" {
            #expect(lit.contains(PlainText(word.typed).joined), "\(word) in \(highlight)")
            literal += 1
          } else {
            #expect(!lit.isEmpty, "\(word) in \(highlight)")
            guessed += 1
          }
        }
      }
    }
    #expect(literal > 100 && guessed > 100)
  }

  private func ids(of query: SearchQuery, in index: SearchIndex<Item>) async throws -> Set<Int> {
    Set(try await index.search(query).hits.map(\.id))
  }
}
