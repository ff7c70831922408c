import Inkling

extension JSONParser {
  /// Parses the rest of a string whose opening quote has been read.
  mutating func string() throws -> String {
    scratch.removeAll(keepingCapacity: true)
    while true {
      try cursor.read(into: &scratch) { $0 != .quote && $0 != .backslash }
      if try cursor.skip("\"") { return String(decoding: scratch, as: UTF8.self) }
      guard try cursor.peek() == "\\" else { throw try unexpected("a closing quote") }
      // Consecutive escapes are decoded together, because two of them can make one character.
      var units: [UInt16] = []
      while try cursor.skip("\\") { units.append(try escapedUnit()) }
      scratch.append(contentsOf: String(decoding: units, as: UTF16.self).utf8)
    }
  }

  /// Parses a number, `true`, `false` or `null`.
  mutating func literal() throws -> FieldValue {
    scratch.removeAll(keepingCapacity: true)
    try cursor.read(into: &scratch) {
      $0.isDigit || $0.isLetter || $0 == "-" || $0 == "+" || $0 == "."
    }
    let text = String(decoding: scratch, as: UTF8.self)
    switch text {
    case "true": return .bool(true)
    case "false": return .bool(false)
    // Python writes NaN and Infinity, though JSON has neither.
    case "null", "NaN": return .null
    case "Infinity", "-Infinity": return .text(text)
    default: break
    }
    guard Self.isNumber(scratch[...]) else {
      let found = "'\(text.prefix(16))'"
      throw ImportError(.invalidJSON(expected: "a value", found: found), at: cursor.location)
    }
    if let integer = Int64(text) { return .integer(integer) }
    // A number too large to hold keeps its digits as text: it is usually an id.
    let isWhole = scratch.dropFirst().allSatisfy(\.isDigit)
    guard !isWhole, let number = Double(text), number.isFinite else { return .text(text) }
    return .number(number)
  }

  private mutating func escapedUnit() throws -> UInt16 {
    if try cursor.skip("u") { return try hexadecimalUnit() }
    let unit: UInt16 =
      switch try cursor.peek() {
      case "\"": 0x22
      case "\\": 0x5C
      case "/": 0x2F
      case "b": 0x08
      case "f": 0x0C
      case "n": 0x0A
      case "r": 0x0D
      case "t": 0x09
      default: throw try unexpected("an escape such as \\n or \\\\ after the backslash")
      }
    cursor.advance()
    return unit
  }

  private mutating func hexadecimalUnit() throws -> UInt16 {
    var unit: UInt16 = 0
    for _ in 0..<4 {
      guard let byte = try cursor.peek(), let digit = Character(.init(byte)).hexDigitValue else {
        throw try unexpected("four hexadecimal digits after \\u")
      }
      unit = unit << 4 | UInt16(digit)
      cursor.advance()
    }
    return unit
  }

  private static func isNumber(_ bytes: ArraySlice<UInt8>) -> Bool {
    var rest = bytes
    _ = rest.skip("-")
    guard rest.skip("0") || !rest.take(while: \.isDigit).isEmpty else { return false }
    if rest.skip("."), rest.take(while: \.isDigit).isEmpty { return false }
    if rest.skip("e") || rest.skip("E") {
      _ = rest.skip("+") || rest.skip("-")
      if rest.take(while: \.isDigit).isEmpty { return false }
    }
    return rest.isEmpty
  }
}
