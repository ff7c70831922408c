/// The properties of a record, as a closure that builds a ``SearchFilter`` sees them.
@dynamicMemberLookup
public struct FilterFields<Record>: Sendable {
  /// A property that is no value itself, on the way to one that is: `address` in `$0.address.city`.
  @dynamicMemberLookup
  public struct Path<Part> {
    let fields: FilterFields
    let keyPath: KeyPath<Record, Part>

    /// The facet for a property of the part.
    public subscript<Value: FieldConvertible>(
      dynamicMember next: KeyPath<Part, Value>
    ) -> FilterField<Value.Scalar> {
      fields[keyPath.appending(path: next)]
    }

    /// A part of the part.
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

  /// A part of the record, whose own properties are facets.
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

  /// The facet with a name.
  public subscript(name: String) -> FilterField<FieldValue> { FilterField(name: name) }
}
