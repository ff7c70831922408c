import Inkling
import Testing

/// Operators against what ``NaiveIndex`` finds for their parts.
struct BruteForceOperatorTests {
  @Test(arguments: BruteForceTests.runs)
  func operatorsCombineTheMatchesOfTheirParts(seed: Int, setup: Trial.Setup) async throws {
    var trial = try await Trial(seed: seed, records: 150, setup: setup)
    for _ in 0..<10 { try await trial.edit() }
    let model = trial.model
    var found = 0
    for _ in FuzzSettings.rounds(or: 100) {
      var (texts, due) = ([String](), Set(trial.items.map(\.id)))
      for _ in 0..<trial.dice.roll(1...2) {
        let terms = trial.dice.several(1...3) { Self.term(&$0, in: model) }
        if terms.count == 1, trial.dice.oneIn(3) {
          texts.append("-" + terms[0].text)
          due.subtract(terms[0].ids)
        } else {
          texts.append(terms.map(\.text).joined(separator: " OR "))
          due.formIntersection(terms.flatMap(\.ids))
        }
      }
      if trial.dice.oneIn(2) {
        let facet = Self.facet(&trial.dice)
        texts.insert(facet.text, at: trial.dice.roll(0...texts.count))
        due.formIntersection(trial.items.filter(facet.holds).map(\.id))
      }
      var query = SearchQuery(texts.joined(separator: " ") + " ", limit: .max, allowsTypos: false)
      query.order = trial.dice.pick([.typing, .ascending("year"), .recent("edited", halfLife: 60)])
      let strict = try await trial.index.search(query).hits.map(\.id)
      // Without typos, the only guess is a match inside a word.
      try #require(due.isSubset(of: strict) && Set(strict).count == strict.count, "\(query.text)")
      query.explainsHits = true
      for hit in try await trial.index.search(query).hits where !due.contains(hit.id) {
        #expect(
          hit.explanation?.words.contains { $0.match == "inside a word" } == true, "\(query.text)")
      }
      found += due.count
    }
    #expect(found > 500)
  }

  /// A word or a phrase, perhaps in one field, and the records that have it.
  private static func term(_ dice: inout Dice, in model: NaiveIndex) -> (text: String, ids: [Int]) {
    let title = dice.pick(model.entries).item.title.split(separator: " ").map(String.init)
    let clause = Request.Clause(words: dice.oneIn(4) ? title : [dice.pick(title)])
    let field = dice.pick([nil, 0, 2])
    let (ways, fields) = (
      model.exactWays(clause, isOpen: false), field.map { [$0] } ?? NaiveIndex.everyField
    )
    return (
      (field.map { Item.textFields[$0] + ":" } ?? "")
        + (clause.words.count > 1 ? "\"\(clause.text)\"" : clause.text),
      model.entries.filter { entry in ways.contains { $0.isIn(entry, fields: fields) } }.map(
        \.item.id)
    )
  }

  private static func facet(_ dice: inout Dice) -> (text: String, holds: (Item) -> Bool) {
    let (year, word) = (dice.roll(1990...1996), dice.pick(["bala", "tusa", "mena", "kori"]))
    let hasWord = { (item: Item) in
      item.tags.contains { $0.split(separator: " ").contains(word[...]) }
    }
    return switch dice.roll(1...5) {
    case 1: ("year:<\(year)", { $0.year ?? .max < year })
    case 2: ("year:\(year)..\(year + 2)", { (year...year + 2).contains($0.year ?? 0) })
    case 3: ("-year:\(year)", { $0.year != year })
    case 4: ("tags:\(word.uppercased())", hasWord)
    default: ("-tags:\(word)", { !hasWord($0) })
    }
  }
}
