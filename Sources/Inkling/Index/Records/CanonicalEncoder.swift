import Foundation

/// Encodes a value as JSON whose bytes are the same in every process, so that equal bytes show an
/// unchanged record. `JSONDecoder` reads the result.
///
/// It writes what `JSONEncoder` does with sorted keys, in a third of the time. Unlike that, it also
/// sorts sets and the dictionaries that encode as lists, and it limits how deep a value may go.
struct CanonicalEncoder: Encoder {
  let node: JSONNode
  let nesting: Nesting

  var codingPath: [any CodingKey] { node.codingPath }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  static func json(for value: some Encodable) throws -> [UInt8] {
    let encoded = try encoded(value, at: [], nesting: Nesting())
    if case .node(let node) = encoded, node.isBlank {
      throw EncodingError.invalidValue(
        value, EncodingError.Context(codingPath: [], debugDescription: "It encodes no value."))
    }
    var json: [UInt8] = []
    json.reserveCapacity(480)
    try encoded.write(to: &json)
    return json
  }

  static func encoded(
    _ value: some Encodable, at codingPath: @autoclosure () -> [any CodingKey], nesting: Nesting
  ) throws -> EncodedValue {
    if let scalar = try scalar(value) { return scalar }
    let encoder = CanonicalEncoder(codingPath: codingPath(), nesting: nesting)
    try encoder.fill(with: value)
    return .node(encoder.node)
  }

  func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
    node.take(.object)
    return KeyedEncodingContainer(KeyedContainer(node: node, nesting: nesting.inside))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    node.take(.list)
    return UnkeyedContainer(node: node, nesting: nesting.inside)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { self }

  private func fill<Value: Encodable>(with value: Value) throws {
    try nesting.validate()
    if let unordered = Value.self as? any Unordered.Type {
      node.unorderedEntryLength = unordered.entryLength
    }
    try value.encode(to: self)
  }

  /// Encodes the commonest types directly, as well as those that `JSONDecoder` treats specially,
  /// such as `Date` and `URL`. Returns `nil` for any other type.
  private static func scalar<Value>(_ value: Value) throws -> EncodedValue? {
    // Comparing types costs far less than a cast that fails.
    func exactly<Scalar>(_ type: Scalar.Type) -> Scalar? {
      Value.self == type ? value as? Scalar : nil
    }
    if let text = exactly(String.self) { return .string(text) }
    if let number = exactly(Int.self) { return .literal(String(number)) }
    if let number = exactly(Double.self) { return EncodedValue(number) }
    if let flag = exactly(Bool.self) { return EncodedValue(flag) }
    if let date = exactly(Date.self) { return EncodedValue(date.timeIntervalSinceReferenceDate) }
    if let data = exactly(Data.self) { return .string(data.base64EncodedString()) }
    if let url = exactly(URL.self) { return .string(url.absoluteString) }
    guard let decimal = exactly(Decimal.self) else { return nil }
    guard !decimal.isNaN else {
      throw EncodingError.invalidValue(
        decimal,
        EncodingError.Context(codingPath: [], debugDescription: "A Decimal is not a number."))
    }
    return .literal(decimal.description)
  }
}

extension CanonicalEncoder {
  /// An encoder with a new node of its own.
  init(codingPath: [any CodingKey], nesting: Nesting) {
    self.init(node: JSONNode(codingPath: codingPath, nesting: nesting), nesting: nesting)
  }
}

extension CanonicalEncoder: SingleValueEncodingContainer {
  func encodeNil() { set(.null) }
  func encode(_ value: Bool) { set(EncodedValue(value)) }
  func encode(_ value: String) { set(.string(value)) }
  func encode(_ value: Double) { set(EncodedValue(value)) }
  func encode(_ value: Float) { set(EncodedValue(value)) }
  func encode(_ value: some BinaryInteger & Encodable) { set(.literal(String(value))) }

  func encode(_ value: some Encodable) throws {
    if let scalar = try Self.scalar(value) { return set(scalar) }
    try CanonicalEncoder(node: node, nesting: nesting.wrapped).fill(with: value)
  }

  private func set(_ value: EncodedValue) {
    node.take(.single)
    node.append(value)
  }
}

/// A collection that may encode as a list in hash order, which differs between processes.
private protocol Unordered {
  /// The number of list values for each element: 1 for a set, and 2 for a dictionary's key and
  /// value.
  static var entryLength: Int { get }
}

extension Set: Unordered {
  fileprivate static var entryLength: Int { 1 }
}

extension Dictionary: Unordered {
  fileprivate static var entryLength: Int { 2 }
}
