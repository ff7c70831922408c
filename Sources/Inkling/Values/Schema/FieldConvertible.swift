import Foundation

/// A type that a schema's field can hold.
///
/// Strings, booleans, numbers, decimals, dates, UUIDs and URLs conform, as do optionals, arrays and
/// sets of them. An enum with a raw value only has to declare the conformance:
///
/// ```swift
/// enum Genre: String, Codable, FieldConvertible { case fantasy, crime }
/// ```
public protocol FieldConvertible: SendableMetatype {
  /// What a filter compares the field with: the type itself, or what an optional or a list holds.
  associatedtype Scalar: FieldConvertible = Self

  /// The value as it is stored.
  var fieldValue: FieldValue { get }

  /// Creates a value from its stored form, if that is of the right kind.
  init?(fieldValue: FieldValue)
}

extension FieldConvertible where Self: RawRepresentable, RawValue: FieldConvertible {
  /// The raw value.
  public var fieldValue: FieldValue { rawValue.fieldValue }

  /// Creates the value that has a stored raw value.
  public init?(fieldValue: FieldValue) {
    guard let raw = RawValue(fieldValue: fieldValue) else { return nil }
    self.init(rawValue: raw)
  }
}

extension FieldConvertible where Self: FixedWidthInteger {
  /// The integer, or its digits if it does not fit in an `Int64`.
  public var fieldValue: FieldValue {
    Int64(exactly: self).map(FieldValue.integer) ?? .text(description)
  }

  /// Creates an integer from a stored value that it can hold exactly.
  public init?(fieldValue: FieldValue) { self.init(fieldValue.description) }
}

extension FieldConvertible where Self: BinaryFloatingPoint {
  /// The number.
  public var fieldValue: FieldValue { .number(Double(self)) }

  /// Creates a number from a stored one.
  public init?(fieldValue: FieldValue) {
    guard let number = fieldValue.number else { return nil }
    self.init(number)
  }
}

extension Int: FieldConvertible {}
extension Int8: FieldConvertible {}
extension Int16: FieldConvertible {}
extension Int32: FieldConvertible {}
extension Int64: FieldConvertible {}
extension UInt: FieldConvertible {}
extension UInt8: FieldConvertible {}
extension UInt16: FieldConvertible {}
extension UInt32: FieldConvertible {}
extension UInt64: FieldConvertible {}
extension Double: FieldConvertible {}
extension Float: FieldConvertible {}
