import Foundation

extension FieldValue {
  /// The value of an integer or a number.
  var number: Double? {
    switch self {
    case .integer(let value): Double(value)
    case .number(let value): value
    default: nil
    }
  }

  /// The texts to search, each on its own. Joined by ", " they make the field's highlighted text.
  var texts: [String] {
    switch self {
    case .null: []
    case .list(let values): values.flatMap(\.texts)
    default: [description]
    }
  }

  /// The values to filter, count and order by. Lists are flattened, a whole number is always an
  /// integer, and what cannot be compared is left out.
  var scalars: [FieldValue] {
    switch self {
    case .null, .object: []
    case .list(let values): values.flatMap(\.scalars)
    case .number(let value): value.isNaN ? [] : [Int64(exactly: value).map(Self.integer) ?? self]
    case .date(let value): value.timeIntervalSinceReferenceDate.isNaN ? [] : [self]
    case .bool, .integer, .text: [self]
    }
  }

  /// The boolean, number or date that a text spells.
  var spelledValue: FieldValue? {
    guard case .text(let text) = self else { return nil }
    if let value = Bool(text) { return .bool(value) }
    if let value = Int64(text) { return .integer(value) }
    guard text.utf8.contains(where: { (0x30...0x39).contains($0) }) else { return nil }
    if let value = Double(text) { return FieldValue.number(value).scalars.first }
    return ISO8601.date(from: text).map(Self.date)
  }

  /// The number or date that a boost field ranks by. True counts as 1 and false as 0.
  var boost: FieldValue? {
    switch scalars.first.map({ $0.spelledValue ?? $0 }) {
    case .bool(let value): .integer(value ? 1 : 0)
    case .text: nil
    case let value: value
    }
  }

  /// Whether one scalar comes before another, or `nil` if they are of different kinds.
  func precedes(_ other: FieldValue, collation: (String, String) -> Bool) -> Bool? {
    switch (self, other) {
    case (.integer(let left), .integer(let right)): left < right
    case (.text(let left), .text(let right)): collation(left, right)
    case (.date(let left), .date(let right)): left < right
    case (.bool(let left), .bool(let right)): !left && right
    default: number.flatMap { left in other.number.map { left < $0 } }
    }
  }

  /// An order for scalars of any kind: booleans, numbers, dates, then text.
  func sorts(before other: FieldValue, collation: (String, String) -> Bool) -> Bool {
    precedes(other, collation: collation) ?? (kindOrder < other.kindOrder)
  }

  private var kindOrder: Int {
    switch self {
    case .bool: 0
    case .integer, .number: 1
    case .date: 2
    case .text, .null, .list, .object: 3
    }
  }
}
