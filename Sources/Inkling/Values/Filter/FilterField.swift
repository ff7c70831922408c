/// A facet in a filter expression, such as `$0.year` in `$0.year >= 1970`. Comparing it with a
/// value makes a ``SearchFilter``.
public struct FilterField<Value: FieldConvertible>: Sendable {
  let name: String

  /// Passes the records that have any value in this facet.
  public var hasValue: SearchFilter { SearchFilter(.field(name, .hasValue)) }

  /// Passes the records whose facet equals `value`. Text must match exactly.
  public static func == (field: FilterField, value: Value) -> SearchFilter {
    field.equals(value)
  }

  /// Passes the records whose facet does not equal `value`, including those that have no value.
  public static func != (field: FilterField, value: Value) -> SearchFilter { !field.equals(value) }

  /// Passes the records whose facet equals `value`. `== nil` passes those that have no value.
  @_disfavoredOverload
  public static func == (field: FilterField, value: Value?) -> SearchFilter {
    field.equals(value)
  }

  /// Passes the records whose facet does not equal `value`. `!= nil` passes those that have any
  /// value.
  @_disfavoredOverload
  public static func != (field: FilterField, value: Value?) -> SearchFilter { !field.equals(value) }

  /// Passes the records whose facet is less than `value`. Text is compared in the index's locale.
  public static func < (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween(nil, (value, isIncluded: false))
  }

  /// Passes the records whose facet is less than or equal to `value`.
  public static func <= (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween(nil, (value, isIncluded: true))
  }

  /// Passes the records whose facet is greater than `value`.
  public static func > (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween((value, isIncluded: false), nil)
  }

  /// Passes the records whose facet is greater than or equal to `value`.
  public static func >= (field: FilterField, value: Value) -> SearchFilter {
    field.isBetween((value, isIncluded: true), nil)
  }

  /// Passes the records whose facet equals any of `values`.
  public func isAny(of values: some Sequence<Value>) -> SearchFilter {
    SearchFilter(.field(name, .isAny(of: values.map(\.fieldValue))))
  }

  /// Passes the records whose facet is a list that contains every one of `values`.
  public func containsAll(of values: some Sequence<Value>) -> SearchFilter {
    .all(of: values.map { equals($0) })
  }

  /// Passes the records whose location is no further than `meters` from `centre`.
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

  /// Passes the records with a value at or above a bound.
  public func isIn(_ range: PartialRangeFrom<Value>) -> SearchFilter { self >= range.lowerBound }

  /// Passes the records with a value up to and including a bound.
  public func isIn(_ range: PartialRangeThrough<Value>) -> SearchFilter { self <= range.upperBound }

  /// Passes the records with a value below a bound.
  public func isIn(_ range: PartialRangeUpTo<Value>) -> SearchFilter { self < range.upperBound }
}
