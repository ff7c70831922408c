import InklingText

/// The distinct scalars of each facet of a record. They are stored apart from its text and in rank
/// order, so that filtering and counting read little and read it in sequence.
struct FacetRow {
  private(set) var slots: [[FieldValue]]

  init(values: [FieldValue], layout: Layout) {
    slots = layout.facetFields.map { position in
      if position == layout.boostField { return values[position].boost.map { [$0] } ?? [] }
      let scalars = values[position].scalars
      return scalars.count > 1 ? scalars.uniqued() : scalars
    }
  }

  /// A row to decode into.
  init(layout: Layout) { slots = layout.facetFields.map { _ in [] } }

  var encoded: [UInt8] {
    var bytes: [UInt8] = []
    for scalars in slots {
      bytes.append(varint: UInt64(scalars.count))
      for scalar in scalars { bytes.append(value: scalar) }
    }
    return bytes
  }

  /// Replaces the row with a stored one, reusing its storage.
  mutating func decode(_ bytes: [UInt8]) throws {
    var reader = ByteReader(bytes)
    for slot in slots.indices {
      slots[slot].removeAll(keepingCapacity: true)
      for _ in 0..<(try reader.count()) { slots[slot].append(try reader.value() ?? .null) }
    }
  }
}
