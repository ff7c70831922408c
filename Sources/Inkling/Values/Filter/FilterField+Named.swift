/// A facet that is given by name has no static type, so it can be compared with a value of any
/// type.
extension FilterField where Value == FieldValue {
  /// The same as ``SearchFilter/field(_:)``, so that a filter can be written `.field("year") > 1970`.
  public static func field(_ name: String) -> FilterField { FilterField(name: name) }

  /// Passes the records whose facet equals `value`.
  @_disfavoredOverload
  public static func == (field: FilterField, value: some FieldConvertible) -> SearchFilter {
    field.equals(value)
  }

  /// Passes the records whose facet does not equal `value`, including those that have no value.
  @_disfavoredOverload
  public static func != (field: FilterField, value: some FieldConvertible) -> SearchFilter {
    !field.equals(value)
  }

  /// Passes the records whose facet is less than `value`.
  @_disfavoredOverload
  public static func < (field: FilterField, value: some FieldConvertible) -> SearchFilter {
    field.isBetween(nil, (value.fieldValue, isIncluded: false))
  }

  /// Passes the records whose facet is less than or equal to `value`.
  @_disfavoredOverload
  public static func <= (field: FilterField, value: some FieldConvertible) -> SearchFilter {
    field.isBetween(nil, (value.fieldValue, isIncluded: true))
  }

  /// Passes the records whose facet is greater than `value`.
  @_disfavoredOverload
  public static func > (field: FilterField, value: some FieldConvertible) -> SearchFilter {
    field.isBetween((value.fieldValue, isIncluded: false), nil)
  }

  /// Passes the records whose facet is greater than or equal to `value`.
  @_disfavoredOverload
  public static func >= (field: FilterField, value: some FieldConvertible) -> SearchFilter {
    field.isBetween((value.fieldValue, isIncluded: true), nil)
  }

  /// Passes the records whose facet equals any of `values`.
  @_disfavoredOverload
  public func isAny(of values: some Sequence<some FieldConvertible>) -> SearchFilter {
    SearchFilter(.field(name, .isAny(of: values.map(\.fieldValue))))
  }
}
