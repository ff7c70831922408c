import InklingText

/// How scalars compare.
extension FieldValue {
  /// The scalar with its text in Unicode's Stream-Safe form, which limits runs of combining marks
  /// so that comparing it stays fast.
  var streamSafe: FieldValue {
    if case .text(let text) = self { .text(text.streamSafe) } else { self }
  }

  /// The scalar as it is stored in a facet's column. Text that spells a date with a time is
  /// normalised to UTC, so that equal moments have equal text.
  var inFacet: FieldValue {
    guard case .text(let text) = self, text.utf8.count > ISO8601.dayLength, let date else {
      return streamSafe
    }
    return .text(ISO8601.string(from: date, isExact: true))
  }

  /// The value by which a facet's scalar is compared: a date if its text spells one, and otherwise
  /// itself.
  var comparedInFacet: FieldValue { date.map(Self.date) ?? self }

  /// Whether one scalar comes before another, or `nil` if they are of different kinds.
  func precedes(_ other: FieldValue, collation: (String, String) -> Bool) -> Bool? {
    switch (self, other) {
    case (.integer(let left), .integer(let right)): return left < right
    case (.number(let left), .number(let right)): return left < right
    case (.date(let left), .date(let right)): return left < right
    case (.bool(let left), .bool(let right)): return !left && right
    case (.text(let left), .text(let right))
    where !LargeInteger.mayBe(left) && !LargeInteger.mayBe(right):
      return collation(left, right)
    default: break
    }
    guard let left = number, let right = other.number else {
      guard case (.text(let left), .text(let right)) = (self, other), kind == other.kind else {
        return nil
      }
      return collation(left, right)
    }
    guard left == right else { return left < right }
    // Different whole numbers can have the same nearest `Double`.
    return switch (LargeInteger(self), LargeInteger(other)) {
    case (let left?, let right?): left < right
    case (let left?, nil): left.isNegative
    case (nil, let right?): !right.isNegative
    case (nil, nil): false
    }
  }

  /// An order for scalars of any kind: booleans, numbers, dates, then text.
  func sorts(before other: FieldValue, collation: (String, String) -> Bool) -> Bool {
    precedes(other, collation: collation) ?? (kind < other.kind)
  }

  private var kind: Int {
    switch self {
    case .bool: 0
    case .integer, .number: 1
    case .date: 2
    case .text, .null, .list, .object: number == nil ? 3 : 1
    }
  }
}
