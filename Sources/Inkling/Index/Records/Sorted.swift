import Foundation

/// A value that encodes as it always does, but with its sets and dictionaries in an order that is
/// the same in every process.
struct Sorted: Encodable {
  let value: any Encodable
  let nesting: Nesting

  init(_ value: any Encodable, at nesting: Nesting = Nesting()) {
    (self.value, self.nesting) = (value, nesting)
  }

  /// What to hand to an encoder in place of a value. `JSONEncoder` knows some types by name.
  static func wrapping(_ value: some Encodable, at nesting: Nesting = Nesting()) -> any Encodable {
    switch value {
    case is String, is Int, is Bool, is Double, is Date, is Data, is URL, is Decimal: value
    default: Sorted(value, at: nesting)
    }
  }

  func encode(to encoder: any Encoder) throws {
    try nesting.validate()
    guard let entries = (value as? any Unordered)?.entries else {
      return try value.encode(to: SortedEncoder(base: encoder, nesting: nesting))
    }
    let speller = JSONEncoder.forRecords
    let spelled = try entries.map {
      (try speller.encode(Sorted.wrapping($0[0], at: nesting.inside)), $0)
    }
    var container = encoder.unkeyedContainer()
    for (_, entry) in spelled.sorted(by: { $0.0.lexicographicallyPrecedes($1.0) }) {
      for value in entry { try container.encode(Sorted.wrapping(value, at: nesting.inside)) }
    }
  }
}

/// A collection that may encode as a list in the order of its hashes.
private protocol Unordered {
  /// What it puts in that list for each element, or `nil` if it encodes in another way.
  var entries: [[any Encodable]]? { get }
}

extension Set: Unordered where Element: Encodable {
  fileprivate var entries: [[any Encodable]]? { map { [$0] } }
}

extension Dictionary: Unordered where Key: Encodable, Value: Encodable {
  fileprivate var entries: [[any Encodable]]? {
    Key.self is any CodingKeyRepresentable.Type ? nil : map { [$0, $1] }
  }
}

/// Passes everything on to another encoder, as ``Sorted`` values.
private struct SortedEncoder: Encoder, SingleValueEncodingContainer {
  let base: any Encoder
  let nesting: Nesting

  var codingPath: [any CodingKey] { base.codingPath }
  var userInfo: [CodingUserInfoKey: Any] { base.userInfo }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
    KeyedEncodingContainer(Keyed(base: base.container(keyedBy: type), nesting: nesting.inside))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    Unkeyed(base: base.unkeyedContainer(), nesting: nesting.inside)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { self }

  func encodeNil() throws {
    var container = base.singleValueContainer()
    try container.encodeNil()
  }

  func encode(_ value: some Encodable) throws {
    var container = base.singleValueContainer()
    // A number encodes itself through this very call, so wrapping it would never end.
    if value is any Numeric { return try container.encode(value) }
    try container.encode(Sorted.wrapping(value, at: nesting.wrapped))
  }

  private struct Keyed<Key: CodingKey>: KeyedEncodingContainerProtocol {
    var base: KeyedEncodingContainer<Key>
    let nesting: Nesting

    var codingPath: [any CodingKey] { base.codingPath }

    mutating func encodeNil(forKey key: Key) throws { try base.encodeNil(forKey: key) }

    // The commonest values go straight through, which halves the work for most records.
    mutating func encode(_ value: String, forKey key: Key) throws {
      try base.encode(value, forKey: key)
    }
    mutating func encode(_ value: Int, forKey key: Key) throws {
      try base.encode(value, forKey: key)
    }
    mutating func encode(_ value: Double, forKey key: Key) throws {
      try base.encode(value, forKey: key)
    }
    mutating func encode(_ value: Bool, forKey key: Key) throws {
      try base.encode(value, forKey: key)
    }

    mutating func encode(_ value: some Encodable, forKey key: Key) throws {
      try base.encode(Sorted.wrapping(value, at: nesting), forKey: key)
    }

    mutating func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key)
      -> KeyedEncodingContainer<Nested>
    {
      KeyedEncodingContainer(
        Keyed<Nested>(
          base: base.nestedContainer(keyedBy: type, forKey: key), nesting: nesting.inside))
    }

    mutating func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
      Unkeyed(base: base.nestedUnkeyedContainer(forKey: key), nesting: nesting.inside)
    }

    mutating func superEncoder() -> any Encoder {
      SortedEncoder(base: base.superEncoder(), nesting: nesting)
    }

    mutating func superEncoder(forKey key: Key) -> any Encoder {
      SortedEncoder(base: base.superEncoder(forKey: key), nesting: nesting)
    }
  }

  private struct Unkeyed: UnkeyedEncodingContainer {
    var base: any UnkeyedEncodingContainer
    let nesting: Nesting

    var codingPath: [any CodingKey] { base.codingPath }
    var count: Int { base.count }

    mutating func encodeNil() throws { try base.encodeNil() }

    mutating func encode(_ value: some Encodable) throws {
      try base.encode(Sorted.wrapping(value, at: nesting))
    }

    mutating func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type)
      -> KeyedEncodingContainer<Key>
    {
      KeyedEncodingContainer(
        Keyed(base: base.nestedContainer(keyedBy: type), nesting: nesting.inside))
    }

    mutating func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer {
      Unkeyed(base: base.nestedUnkeyedContainer(), nesting: nesting.inside)
    }

    mutating func superEncoder() -> any Encoder {
      SortedEncoder(base: base.superEncoder(), nesting: nesting)
    }
  }
}

extension JSONEncoder {
  /// The encoder of stored records and ids.
  static var forRecords: JSONEncoder {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return encoder
  }
}
