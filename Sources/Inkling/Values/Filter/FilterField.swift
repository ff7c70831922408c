/// A facet, to be compared with values to make a ``SearchFilter``.
public struct FilterField<Value: FieldConvertible>: Sendable {
  let name: String

  /// Passes the records that have any value in this facet.
  public var hasValue: SearchFilter { SearchFilter(.field(name, .hasValue)) }

  /// Passes the records that have a value. Text must match exactly.
  public static func == (field: FilterField, value: Value) -> SearchFilter {
    field.equals(value)
  }

  /// Passes the records that do not have a value.
  public static func != (field: FilterField, value: Value) -> SearchFilter { !field.equals(value) }

  /// Passes the records that have a value or, for `nil`, that have none.
  @_disfavoredOverload
  public static func == (field: FilterField, value: Value?) -> SearchFilter {
    field.equals(value)
  }

  /// Passes the records that do not have a value or, for `nil`, that have any.
  @_disfavoredOverload
  public static func != (field: FilterField, value: Value?) -> SearchFilter { !field.equals(value) }

  /// Passes the records with a lower value. Text is compared in the index's locale.
  public static func < (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween(nil, (value, isIncluded: false))
  }

  /// Passes the records with a lower or equal value.
  public static func <= (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween(nil, (value, isIncluded: true))
  }

  /// Passes the records with a higher value.
  public static func > (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween((value, isIncluded: false), nil)
  }

  /// Passes the records with a higher or equal value.
  public static func >= (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween((value, isIncluded: true), nil)
  }

  /// Passes the records that have any of some values.
  public func isAny(of values: some Sequence<Value>) -> SearchFilter {
    SearchFilter(.field(name, .isAny(of: values.map(\.fieldValue))))
  }

  /// Passes the records whose list has all of some values.
  public func containsAll(of values: some Sequence<Value>) -> SearchFilter {
    .all(of: values.map { equals($0) })
  }

  /// Passes the records whose location field is at most some meters from a place.
  public func isWithin(meters: Double, of centre: SearchLocation) -> SearchFilter {
    SearchFilter(.field(name, .isWithin(meters: meters, of: centre)))
  }

  func equals(_ value: some FieldConvertible) -> SearchFilter {
    SearchFilter(.field(name, .isAny(of: [value.fieldValue])))
  }

  typealias End = (value: Value, isIncluded: Bool)

  func isBetween(_ lower: End?, _ upper: End?) -> SearchFilter {
    let bound = { (end: End) in
      SearchFilter.Bound(value: end.value.fieldValue, isIncluded: end.isIncluded)
    }
    return SearchFilter(.field(name, .isBetween(lower.map(bound), upper.map(bound))))
  }
}

extension FilterField where Value: Comparable {
  /// Passes the records with a value in a range.
  public func isIn(_ range: ClosedRange<Value>) -> SearchFilter {
    isBetween((range.lowerBound, isIncluded: true), (range.upperBound, isIncluded: true))
  }

  /// Passes the records with a value in a half-open range.
  public func isIn(_ range: Range<Value>) -> SearchFilter {
    isBetween((range.lowerBound, isIncluded: true), (range.upperBound, isIncluded: false))
  }

  /// Passes the records with a value from a bound on.
  public func isIn(_ range: PartialRangeFrom<Value>) -> SearchFilter { self >= range.lowerBound }

  /// Passes the records with a value up to and including a bound.
  public func isIn(_ range: PartialRangeThrough<Value>) -> SearchFilter { self <= range.upperBound }

  /// Passes the records with a value below a bound.
  public func isIn(_ range: PartialRangeUpTo<Value>) -> SearchFilter { self < range.upperBound }
}
