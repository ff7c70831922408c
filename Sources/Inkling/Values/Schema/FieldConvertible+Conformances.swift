import Foundation

extension FieldValue: FieldConvertible {
  /// The value itself.
  public var fieldValue: FieldValue { self }

  /// Creates a copy.
  public init(fieldValue: FieldValue) { self = fieldValue }
}

extension String: FieldConvertible {
  /// The string as text.
  public var fieldValue: FieldValue { .text(self) }

  /// Creates a string from stored text.
  public init?(fieldValue: FieldValue) {
    guard case .text(let text) = fieldValue else { return nil }
    self = text
  }
}

extension Bool: FieldConvertible {
  /// The boolean.
  public var fieldValue: FieldValue { .bool(self) }

  /// Creates a boolean from a stored one.
  public init?(fieldValue: FieldValue) {
    guard case .bool(let value) = fieldValue else { return nil }
    self = value
  }
}

extension Date: FieldConvertible {
  /// The date.
  public var fieldValue: FieldValue { .date(self) }

  /// Creates a date from a stored one.
  public init?(fieldValue: FieldValue) {
    guard case .date(let date) = fieldValue else { return nil }
    self = date
  }
}

extension Decimal: FieldConvertible {
  /// The number, exactly if it is a whole one that fits in `Int64`, and otherwise to 15 digits.
  ///
  /// Swift makes the literal `19.99` through a `Double`, and so gives 19.98999999999999488. The
  /// rounding makes that equal to the 19.99 that was meant.
  public var fieldValue: FieldValue {
    if let whole = Int64(description) { return .integer(whole) }
    return .number(Double(description).flatMap { Double(String(format: "%.15g", $0)) } ?? .nan)
  }

  /// Creates a decimal from a stored number.
  public init?(fieldValue: FieldValue) {
    guard fieldValue.number != nil else { return nil }
    self.init(string: fieldValue.description)
  }
}

extension UUID: FieldConvertible {
  /// The UUID as text.
  public var fieldValue: FieldValue { .text(uuidString) }

  /// Creates a UUID from stored text.
  public init?(fieldValue: FieldValue) { self.init(uuidString: fieldValue.description) }
}

extension URL: FieldConvertible {
  /// The absolute URL as text.
  public var fieldValue: FieldValue { .text(absoluteString) }

  /// Creates a URL from stored text.
  public init?(fieldValue: FieldValue) { self.init(string: fieldValue.description) }
}

extension Optional: FieldConvertible where Wrapped: FieldConvertible {
  /// Filters compare an optional with what it wraps.
  public typealias Scalar = Wrapped.Scalar

  /// The wrapped value, or null.
  public var fieldValue: FieldValue { self?.fieldValue ?? .null }

  /// Creates an optional from a stored value or from null.
  public init?(fieldValue: FieldValue) {
    let wrapped = fieldValue == .null ? nil : Wrapped(fieldValue: fieldValue)
    guard wrapped != nil || fieldValue == .null else { return nil }
    self = wrapped
  }
}

extension Array: FieldConvertible where Element: FieldConvertible {
  /// Filters compare a list with each of its elements.
  public typealias Scalar = Element.Scalar

  /// The elements as a list.
  public var fieldValue: FieldValue { .list(map(\.fieldValue)) }

  /// Creates an array from a stored list.
  public init?(fieldValue: FieldValue) {
    guard case .list(let values) = fieldValue else { return nil }
    self = values.compactMap(Element.init(fieldValue:))
    guard count == values.count else { return nil }
  }
}

extension Set: FieldConvertible where Element: FieldConvertible {
  /// Filters compare a set with each of its elements.
  public typealias Scalar = Element.Scalar

  /// The elements as a list, in an order that is the same in every run.
  public var fieldValue: FieldValue {
    .list(map(\.fieldValue).sorted { $0.description < $1.description })
  }

  /// Creates a set from a stored list.
  public init?(fieldValue: FieldValue) {
    guard let elements = [Element](fieldValue: fieldValue) else { return nil }
    self.init(elements)
  }
}
