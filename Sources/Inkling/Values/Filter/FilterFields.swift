/// The `$0` of a closure that builds a ``SearchFilter``. It exposes the record's properties as
/// facets, as in `{ $0.year >= 1970 }`.
@dynamicMemberLookup
public struct FilterFields<Record>: Sendable {
  /// An intermediate step on the way to a nested facet, such as `address` in `$0.address.city`.
  @dynamicMemberLookup
  public struct Path<Part> {
    let fields: FilterFields
    let keyPath: KeyPath<Record, Part>

    /// The facet for a property of this nested value.
    public subscript<Value: FieldConvertible>(
      dynamicMember next: KeyPath<Part, Value>
    ) -> FilterField<Value.Scalar> {
      fields[keyPath.appending(path: next)]
    }

    /// A more deeply nested value, whose own properties may be facets.
    @_disfavoredOverload
    public subscript<Inner>(dynamicMember next: KeyPath<Part, Inner>) -> Path<Inner> {
      Path<Inner>(fields: fields, keyPath: keyPath.appending(path: next))
    }
  }

  let schema: SearchSchema<Record>

  /// The facet for a property. If the schema has none, searching with it is an error.
  public subscript<Value: FieldConvertible>(
    dynamicMember keyPath: KeyPath<Record, Value>
  ) -> FilterField<Value.Scalar> {
    self[keyPath]
  }

  /// A nested value of the record, whose own properties may be facets.
  @_disfavoredOverload
  public subscript<Part>(dynamicMember keyPath: KeyPath<Record, Part>) -> Path<Part> {
    Path(fields: self, keyPath: keyPath)
  }

  /// The facet for any key path, such as one through an optional: `$0[\.address?.city]`.
  public subscript<Value: FieldConvertible>(
    keyPath: KeyPath<Record, Value>
  ) -> FilterField<Value.Scalar> {
    FilterField(name: schema.name(of: keyPath))
  }

  /// The facet with the given name, as in `$0["year"]`.
  public subscript(name: String) -> FilterField<FieldValue> { FilterField(name: name) }
}
