import Foundation

@testable import Inkling

/// A filter, beside the same test in plain Swift.
struct ItemCondition {
  let filter: SearchFilter
  let fields: Set<String>
  let holds: (Item) -> Bool
}

extension Dice {
  private static let item: FilterFields<Item> = FilterFields(schema: Item.schema(boostedBy: .score))

  /// A test of one field, or an `||` or a `!` over further conditions.
  mutating func condition(depth: Int = 2) -> ItemCondition {
    guard depth > 0, oneIn(3) else { return test() }
    let (left, right) = (condition(depth: depth - 1), condition(depth: depth - 1))
    let fields = left.fields.union(right.fields)
    return pick([
      ItemCondition(filter: left.filter || right.filter, fields: fields) {
        left.holds($0) || right.holds($0)
      },
      ItemCondition(filter: !(left.filter && right.filter), fields: fields) {
        !(left.holds($0) && right.holds($0))
      },
    ])
  }

  private mutating func test() -> ItemCondition {
    let item = Self.item
    switch roll(1...7) {
    case 1:
      let genres = several(0...2) { $0.pick(Genre.allCases) }
      return ItemCondition(filter: item.genre.isAny(of: genres), fields: ["genre"]) {
        genres.contains($0.genre)
      }
    case 2:
      let isRead = oneIn(2)
      return ItemCondition(filter: item.isRead == isRead, fields: ["isRead"]) {
        $0.isRead == isRead
      }
    case 3: return test(item.year, against: Array(1989...1997)) { [$0.year].compactMap(\.self) }
    case 4: return test(item.tags, against: Self.tags, \.tags)
    case 5: return test(item.edited, against: Self.dates) { [$0.edited] }
    default: return test(item.score, against: Self.scores) { [$0.score].compactMap(\.self) }
    }
  }

  private mutating func test<Value: Comparable>(
    _ field: FilterField<Value>, against samples: [Value], _ values: @escaping (Item) -> [Value]
  ) -> ItemCondition {
    let (one, other) = (pick(samples), pick(samples))
    let (low, high) = (min(one, other), max(one, other))
    let tests: [(SearchFilter, ([Value]) -> Bool)] = [
      (field == one, { $0.contains(one) }),
      (field != one, { !$0.contains(one) }),
      (field < one, { $0.contains { $0 < one } }),
      (field <= one, { $0.contains { $0 <= one } }),
      (field > one, { $0.contains { $0 > one } }),
      (field >= one, { $0.contains { $0 >= one } }),
      (field.isIn(low...high), { $0.contains(where: (low...high).contains) }),
      (field.isIn(low..<high), { $0.contains(where: (low..<high).contains) }),
      (field.isAny(of: [one, other]), { $0.contains(one) || $0.contains(other) }),
      (field.containsAll(of: [one, other]), { $0.contains(one) && $0.contains(other) }),
      (field.hasValue, { !$0.isEmpty }),
      (!field.hasValue, { $0.isEmpty }),
    ]
    let (filter, holds) = pick(tests)
    return ItemCondition(filter: filter, fields: [field.name]) { holds(values($0)) }
  }
}
