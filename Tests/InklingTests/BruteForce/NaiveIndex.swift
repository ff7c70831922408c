import Foundation
import InklingText

/// What an index should answer, worked out by reading every record.
///
/// It has its own analysis, and its own rules for words as typed, prefixes, other forms and synonyms.
/// It takes the guesses from the engine's plan, since a second copy of their costs would prove
/// nothing, and checks which records they find and in what order.
struct NaiveIndex {
  struct Entry {
    let item: Item
    /// The analysed texts of each field.
    let texts: [[PlainText]]

    var length: Int { texts.joined().reduce(0) { $0 + $1.positions.count } }
  }

  /// One way to satisfy a word of a query.
  struct Way {
    /// The words that may stand at each of some consecutive positions.
    let steps: [Set<String>]
    let closeness: Closeness
    let fields: Set<Int>
    var guess: Guess?
    /// Whether it starts where a word does, and so can lead a title.
    var startsWord: Bool = true
    /// Whether the same place stands for the word before.
    var continuesPrevious: Bool = false

    /// The positions at which it begins.
    func starts(in text: PlainText) -> [Int] {
      text.positions.indices.dropLast(steps.count - 1).filter { start in
        steps.indices.allSatisfy { text.positions[start + $0].contains(where: steps[$0].contains) }
      }
    }

    func isIn(_ text: PlainText, onlyAtStart: Bool = false) -> Bool {
      starts(in: text).contains { $0 <= text.articleCount || !onlyAtStart }
    }

    func isIn(_ entry: Entry, fields searched: Set<Int>) -> Bool {
      fields.contains { searched.contains($0) && entry.texts[$0].contains { isIn($0) } }
    }
  }

  /// In the order in which they were first added.
  let entries: [Entry]
  let vocabulary: Set<String>
  let boost: Item.Boost
  let engine: PlanReader

  init(_ items: [Item], boostedBy boost: Item.Boost, engine: PlanReader) {
    entries = items.map { Entry(item: $0, texts: $0.texts.map { $0.map(PlainText.init) }) }
    vocabulary = Set(entries.flatMap { $0.texts.joined().flatMap { $0.positions.joined() } })
    (self.boost, self.engine) = (boost, engine)
  }

  /// Orders equally good matches: the higher boost, then the shorter title.
  func staticRank(of item: Item) -> [Double] {
    let length = min(item.title.count, 80)
    let value = boost == .score ? item.score : item.edited.timeIntervalSinceReferenceDate
    return [value.map { -$0 } ?? .infinity, Double(length < 24 ? length : length / 8 * 8)]
  }

  /// The words of the vocabulary that are a key or, if it is open, begin with it.
  func words(_ key: String, isOpen: Bool) -> Set<String> {
    isOpen ? vocabulary.filter { $0.hasPrefix(key) } : vocabulary.intersection([key])
  }
}
