import Foundation
import Inkling

/// An index and a plain array of the same random records, edited in step.
struct Trial {
  /// How the engine is set up. None of it may change an answer.
  enum Setup: CaseIterable {
    case noSets, someSetsInAFile, allSets

    var tuning: Tuning {
      var tuning = Tuning()
      (tuning.broadCost, tuning.landmarkSpacing) =
        switch self {
        case .noSets: (1 << 40, 1 << 40)
        case .someSetsInAFile: (40, 8)
        case .allSets: (1, 1)
        }
      if self == .someSetsInAFile { tuning.shareWorthOpening = 16 }
      return tuning
    }
  }

  let index: SearchIndex<Item>
  private let folder: TemporaryFolder
  var dice: Dice
  private(set) var items: [Item] = []
  private(set) var choices: NaiveChoices = NaiveChoices()
  private let boost: Item.Boost

  var model: NaiveIndex { NaiveIndex(items, boostedBy: boost, engine: PlanReader(index: index)) }

  /// Even seeds are boosted by a number, and odd ones by a date.
  init(seed: Int, records: Int, setup: Setup = .someSetsInAFile) async throws {
    dice = Dice(seed: seed)
    boost = seed.isMultiple(of: 2) ? .score : .edited
    var options = SearchIndexOptions(
      locale: Locale(identifier: "en"), languages: [Locale.Language(identifier: "en")])
    options.tuning = setup.tuning
    let schema = Item.schema(boostedBy: boost)
    folder = try TemporaryFolder()
    index =
      setup == .someSetsInAFile
      ? SearchIndex(at: folder.file(), schema: schema, options: options)
      : .inMemory(schema: schema, options: options)
    items = (0..<records).map { dice.item(id: $0) }
    try await index.upsert(items)
  }

  /// Makes one random write.
  mutating func edit() async throws {
    switch dice.roll(1...3) {
    case 1: try await index.upsert(upserted())
    case 2: try await index.delete(id: deleted())
    default:
      try await index.transaction { transaction in
        for _ in 0..<dice.roll(2...20) {
          try dice.oneIn(3) ? transaction.delete(id: deleted()) : transaction.upsert(upserted())
        }
      }
    }
  }

  /// Removes everything between other changes, in one transaction.
  mutating func startOver(records: Int) async throws {
    try await index.transaction { transaction in
      try transaction.upsert(upserted())
      transaction.removeAll()
      (items, choices) = ([], NaiveChoices())
      for _ in 0..<records { try transaction.upsert(upserted()) }
    }
  }

  mutating func request(conditions: ClosedRange<Int>) -> Request {
    var request = dice.request(for: items)
    request.conditions = dice.several(conditions) { $0.condition() }
    return request
  }

  /// Chooses one of a request's matches or, now and then, any record.
  mutating func choose(for request: Request, among matches: [Item]) async throws {
    let id = dice.pick(matches.isEmpty || dice.oneIn(5) ? items : matches).id
    try await index.recordChoice(id: id, for: request.query.text)
    choices.add(id, for: request)
  }

  /// Adds a record whose title and body both say one word many times.
  mutating func repeatOften(_ word: String) async throws {
    var item = dice.item(id: -items.count)
    item.title = String(repeating: word + " ", count: 2_000)
    item.body = item.title
    items.append(item)
    try await index.upsert(item)
  }

  private mutating func upserted() -> Item {
    var item = dice.item(id: someID())
    if let position = items.firstIndex(where: { $0.id == item.id }) {
      let old = items[position]
      if dice.oneIn(3) { (item.title, item.tags, item.body) = (old.title, old.tags, old.body) }
      items[position] = item
    } else {
      items.append(item)
    }
    return item
  }

  private mutating func deleted() -> Int {
    let id = someID()
    items.removeAll { $0.id == id }
    choices.remove(id)
    return id
  }

  /// An id that is in use about half of the time.
  private mutating func someID() -> Int { dice.roll(0...items.count * 2 + 10) }
}
