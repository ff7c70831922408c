/// A value of a record that is being encoded.
enum EncodedValue {
  case string(String)
  /// A number, a boolean or null, as JSON spells it.
  case literal(String)
  case node(JSONNode)

  static var null: EncodedValue { .literal("null") }

  init(_ value: Bool) { self = .literal(value ? "true" : "false") }

  /// JSON has no infinity or NaN, so those are written as strings.
  init(_ number: some BinaryFloatingPoint & CustomStringConvertible) {
    guard number.isFinite else {
      self = .string(number.isNaN ? "nan" : number < 0 ? "-inf" : "inf")
      return
    }
    let text = number.description
    self = .literal(text.hasSuffix(".0") ? String(text.dropLast(2)) : text)
  }

  func write(to json: inout [UInt8]) throws {
    switch self {
    case .string(let text): json.append(jsonString: text)
    case .literal(let text): json.append(contentsOf: text.utf8)
    case .node(let node): try node.write(to: &json)
    }
  }
}
