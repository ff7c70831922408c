import Foundation

extension FieldValue {
  /// The value as a `Double`, if it is numeric. The digits of a ``LargeInteger`` give the nearest
  /// one.
  var number: Double? {
    switch self {
    case .integer(let value): Double(value)
    case .number(let value): value
    case .text(let text) where LargeInteger(self) != nil:
      Double(text).map { min(max($0, -.greatestFiniteMagnitude), .greatestFiniteMagnitude) }
    default: nil
    }
  }

  /// The texts to search: one for a scalar, and one for each element of a list. A highlight shows
  /// them joined by ", ".
  var texts: [String] {
    var texts: [String] = []
    forEachText { texts.append($0) }
    return texts
  }

  /// Visits the ``texts``.
  func forEachText(_ visit: (String) -> Void) {
    switch self {
    case .null: break
    case .text(let text): visit(text)
    case .list(let values): for value in values { value.forEachText(visit) }
    default: visit(description)
    }
  }

  /// The values to filter, count and order by. Lists are flattened, and a whole number such as 2.0
  /// becomes an integer. Nulls, objects and NaNs are left out, because they cannot be compared.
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
    if LargeInteger(self) != nil { return self }
    if let date = ISO8601.date(from: text) { return .date(date) }
    guard text.utf8.contains(where: { (0x30...0x39).contains($0) }) else { return nil }
    return Double(text).flatMap { FieldValue.number($0).scalars.first }
  }

  /// The number or date that a boost field ranks by. True counts as 1 and false as 0.
  var boost: FieldValue? {
    switch scalars.first.flatMap({ if case .text = $0 { $0.spelledValue } else { $0 } }) {
    case .bool(let value): .integer(value ? 1 : 0)
    case let value: value
    }
  }

  /// The date that the scalar is, or that its text spells.
  package var date: Date? {
    switch self {
    case .date(let date): date
    case .text(let text): ISO8601.date(from: text)
    default: nil
    }
  }
}
