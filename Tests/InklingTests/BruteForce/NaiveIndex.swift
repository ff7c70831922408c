import Foundation

/// What an index should answer, worked out by reading every record. It shares no code with the
/// engine.
struct NaiveIndex {
  struct Entry {
    let item: Item
    /// The analysed texts of each field.
    let texts: [[PlainText]]

    var length: Int { texts.joined().reduce(0) { $0 + $1.positions.count } }
  }

  /// How much a match had to forgive.
  enum Cost: Comparable {
    case none
    case synonym
    case inflected
    case shortened
    case inside
    case edits(Int)

    var edits: Int { if case .edits(let count) = self { count } else { 0 } }
  }

  /// One way to satisfy a word of a query.
  struct Way {
    /// The words that may stand at each of some consecutive positions.
    let steps: [Set<String>]
    let cost: Cost
    let fields: Set<Int>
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

  init(_ items: [Item], boostedBy boost: Item.Boost) {
    entries = items.map { Entry(item: $0, texts: $0.texts.map { $0.map(PlainText.init) }) }
    vocabulary = Set(entries.flatMap { $0.texts.joined().flatMap { $0.positions.joined() } })
    self.boost = boost
  }

  /// Orders equally good matches: the higher boost, then the shorter title. A lift doubles a number
  /// that many times, and makes a date that many times 2^20 minutes later. It is applied roughly.
  func staticRank(of item: Item, lift: Int = 0) -> [Double] {
    let length = min(item.title.count, 80)
    let roundedLength = Double(length < 24 ? length : length / 8 * 8)
    let value = boost == .score ? item.score : item.edited.timeIntervalSinceReferenceDate
    guard var value else { return [.infinity, Double(-lift), roundedLength] }
    let exact = value
    if lift > 0 {
      value = boost == .score ? max(value, 1) * Double(1 << lift) : value + Double(lift * 60 << 20)
    }
    let step = boost == .edited ? 60 : value == 0 ? 1 : abs(value.binade) / 0x1p20
    let floor = (value / step).rounded(.down) * step
    return [-floor, floor == value ? roundedLength : -1, -exact, roundedLength]
  }
}
