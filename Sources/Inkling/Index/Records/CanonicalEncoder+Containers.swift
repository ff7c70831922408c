extension CanonicalEncoder {
  /// Fills a node that is an object.
  struct KeyedContainer<Key: CodingKey>: KeyedEncodingContainerProtocol {
    let node: JSONNode
    /// The nesting depth of the object's members.
    let nesting: Nesting

    var codingPath: [any CodingKey] { node.codingPath }

    func encodeNil(forKey key: Key) { set(.null, for: key) }
    func encode(_ value: String, forKey key: Key) { set(.string(value), for: key) }
    func encode(_ value: Int, forKey key: Key) { set(.literal(String(value)), for: key) }
    func encode(_ value: Double, forKey key: Key) { set(EncodedValue(value), for: key) }
    func encode(_ value: Bool, forKey key: Key) { set(EncodedValue(value), for: key) }

    func encode(_ value: some Encodable, forKey key: Key) throws {
      set(try CanonicalEncoder.encoded(value, at: codingPath + [key], nesting: nesting), for: key)
    }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key)
      -> KeyedEncodingContainer<Nested>
    {
      continuingEncoder(for: key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
      continuingEncoder(for: key).unkeyedContainer()
    }

    func superEncoder() -> any Encoder { newEncoder(for: PathStep(stringValue: "super")) }
    func superEncoder(forKey key: Key) -> any Encoder { newEncoder(for: key) }

    private func set(_ value: EncodedValue, for key: some CodingKey) {
      node.append(value, named: key.stringValue)
    }

    /// Asking for the same nested container twice continues the first one, and does not replace it.
    private func continuingEncoder(for key: Key) -> CanonicalEncoder {
      node.node(named: key.stringValue).map { CanonicalEncoder(node: $0, nesting: nesting) }
        ?? newEncoder(for: key)
    }

    private func newEncoder(for key: some CodingKey) -> CanonicalEncoder {
      let encoder = CanonicalEncoder(codingPath: codingPath + [key], nesting: nesting)
      set(.node(encoder.node), for: key)
      return encoder
    }
  }

  /// Fills a node that is a list.
  struct UnkeyedContainer: UnkeyedEncodingContainer {
    let node: JSONNode
    /// The nesting depth of the list's elements.
    let nesting: Nesting

    var codingPath: [any CodingKey] { node.codingPath }
    var count: Int { node.count }

    private var nextPath: [any CodingKey] { codingPath + [PathStep(intValue: count)] }

    func encodeNil() { node.append(.null) }

    func encode(_ value: some Encodable) throws {
      node.append(try CanonicalEncoder.encoded(value, at: nextPath, nesting: nesting))
    }

    func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
      superEncoder().container(keyedBy: type)
    }

    func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer {
      superEncoder().unkeyedContainer()
    }

    func superEncoder() -> any Encoder {
      let encoder = CanonicalEncoder(codingPath: nextPath, nesting: nesting)
      node.append(.node(encoder.node))
      return encoder
    }
  }
}

/// A key in a coding path that is not one of the record's own: a list index, or `super`.
private struct PathStep: CodingKey {
  let stringValue: String
  let intValue: Int?

  init(stringValue: String) { (self.stringValue, intValue) = (stringValue, nil) }
  init(intValue: Int) { (stringValue, self.intValue) = (String(intValue), intValue) }
}
