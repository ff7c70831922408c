import InklingText

@testable import Inkling

/// All that the model takes from the engine: the guesses in a plan, and the rounding of a boost.
struct PlanReader {
  /// The model has no rules of its own for these, or only for the plainest synonyms.
  private static let classes: Set<Closeness> = [
    .respelled, .corrected, .synonym, .omitted, .likely, .unlikely,
  ]

  let index: SearchIndex<Item>

  func addGuesses(to wants: inout [NaiveIndex.Want], of request: Request, in model: NaiveIndex)
    async throws
  {
    let query = request.query
    let plan = try await index.store.pool.read {
      try Search(query, in: $0).matches.plan(upTo: .unlikely)
    }
    for (number, word) in plan.words.enumerated() {
      wants[number].omission = word.omission
      for each in word.alternatives where Self.classes.contains(each.closeness) {
        wants[number].ways += ways(of: each, for: number, in: model)
      }
      wants[number].spellings += word.spellings.filter { Self.classes.contains($0.closeness) }.map {
        NaiveIndex.Spelling(word: $0.key.text, closeness: $0.closeness, guess: $0.guess)
      }
    }
  }

  /// What a boost is compared by once it has been doubled some times. The lower comes first.
  func key(of item: Item, boostedBy boost: Item.Boost, lift: Int?, isInTitle: Bool) -> Int64 {
    let value: FieldValue? = boost == .score ? item.score.map { .number($0) } : .date(item.edited)
    var rank = StaticRank(boost: value, title: item.title)
    if let lift { rank = rank.lifted(by: lift) }
    return isInTitle ? rank.keyByShareOfTitle : rank.key
  }

  private func ways(of alternative: Alternative, for word: Int, in model: NaiveIndex) -> [NaiveIndex
    .Way]
  {
    let patterns = alternative.reading.patterns
    func way(_ steps: [Set<String>], startsWord: Bool) -> NaiveIndex.Way {
      NaiveIndex.Way(
        steps: steps, closeness: alternative.closeness, fields: Set(alternative.fields),
        guess: alternative.reading.guess, startsWord: startsWord,
        continuesPrevious: alternative.words.lowerBound < word)
    }
    let atStart = way(
      patterns.map { model.words($0.key.text, isOpen: $0.extent != .whole) }, startsWord: true)
    guard patterns[0].extent == .inside else { return [atStart] }
    let holders = model.vocabulary.filter { $0.contains(patterns[0].key.text) }
    return [atStart, way([holders], startsWord: false)]
  }
}
