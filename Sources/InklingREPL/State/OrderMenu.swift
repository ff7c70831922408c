import Inkling
import InklingTerminal

/// The orders that an index's hits can be put in, and the one that the user is about to choose.
struct OrderMenu {
  struct Item {
    let order: SearchOrder
    let label: String
  }

  let items: [Item]
  private(set) var selection: Int

  init(fields: [FieldInfo], current: SearchOrder) {
    let ordered = fields.prefix(1) + fields.dropFirst().filter(\.isFacet)
    items = Self.items(for: ordered)
    selection = items.firstIndex { $0.order == current } ?? 0
  }

  var order: SearchOrder { items[selection].order }

  /// What to call an order, which may be by a field that the menu does not offer.
  static func label(for order: SearchOrder, fields: [FieldInfo]) -> String? {
    items(for: fields).first { $0.order == order }?.label
  }

  /// Moves the selection for an arrow key or its like, wrapping at the ends. Returns false for any
  /// other key.
  mutating func move(with key: Key) -> Bool {
    switch key {
    case .down, .tab, .control("n"), .control("o"): selection += 1
    case .up, .backTab, .control("p"): selection += items.count - 1
    default: return false
    }
    selection %= items.count
    return true
  }

  private static func items(for fields: some Sequence<FieldInfo>) -> [Item] {
    [Item(order: .typing, label: "best match"), Item(order: .relevance, label: "relevance")]
      + fields.flatMap {
        [
          Item(order: .ascending($0.name), label: "\($0.name), lowest first"),
          Item(order: .descending($0.name), label: "\($0.name), highest first"),
        ]
      }
  }
}
