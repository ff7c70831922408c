/// Some of an index's text fields, by their numbers. The title is field 0.
struct FieldSet: Equatable, Sendable {
  static let title: FieldSet = FieldSet(only: 0)

  private var low: UInt64 = 0
  private var high: UInt64 = 0

  init(_ fields: some Sequence<Int>) {
    for field in fields { (low, high) = (low | 1 << field, high | 1 << (field - 64)) }
  }

  init(only field: Int) { self.init(CollectionOfOne(field)) }

  var isEmpty: Bool { low | high == 0 }

  func contains(_ field: Int) -> Bool {
    (field < 64 ? low >> field : high >> (field - 64)) & 1 == 1
  }

  func intersection(_ other: FieldSet) -> FieldSet {
    var shared = self
    (shared.low, shared.high) = (low & other.low, high & other.high)
    return shared
  }

  func subtracting(_ other: FieldSet) -> FieldSet {
    var rest = self
    (rest.low, rest.high) = (low & ~other.low, high & ~other.high)
    return rest
  }
}

/// The fields come in rising order.
extension FieldSet: Sequence, IteratorProtocol {
  mutating func next() -> Int? {
    guard !isEmpty else { return nil }
    defer { if low != 0 { low &= low - 1 } else { high &= high - 1 } }
    return low != 0 ? low.trailingZeroBitCount : 64 + high.trailingZeroBitCount
  }
}
