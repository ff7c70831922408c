import Inkling

/// Writes values as one line of JSON that reads back as the same values.
///
/// Keys are sorted, so equal values give equal text. Every control character is escaped, so the text
/// is safe to show in a terminal.
package enum JSONWriter {
  /// `value` as JSON. A date becomes ISO 8601 text, and a number that is not finite becomes null.
  package static func text(of value: FieldValue) -> String {
    var output: [UInt8] = []
    write(value, to: &output)
    return String(decoding: output, as: UTF8.self)
  }

  private static func write(_ value: FieldValue, to output: inout [UInt8]) {
    switch value {
    case .null:
      output += "null".utf8
    case .bool, .integer:
      output += value.description.utf8
    case .number(let number):
      output += (number.isFinite ? String(number) : "null").utf8
    case .text, .date:
      write(string: value.description, to: &output)
    case .list(let elements):
      output += "[".utf8
      for (index, element) in elements.enumerated() {
        if index > 0 { output += ",".utf8 }
        write(element, to: &output)
      }
      output += "]".utf8
    case .object(let members):
      output += "{".utf8
      for (index, member) in members.sorted(by: { $0.key < $1.key }).enumerated() {
        if index > 0 { output += ",".utf8 }
        write(string: member.key, to: &output)
        output += ":".utf8
        write(member.value, to: &output)
      }
      output += "}".utf8
    }
  }

  private static func write(string: String, to output: inout [UInt8]) {
    output.append(.quote)
    defer { output.append(.quote) }
    // 0xC2 and 0xE2 are the first bytes of the characters beyond ASCII that may need an escape.
    let isPlain = string.utf8.allSatisfy {
      $0 >= .space && $0 != .quote && $0 != .backslash && $0 != 0x7F && $0 != 0xC2 && $0 != 0xE2
    }
    if isPlain { return output.append(contentsOf: string.utf8) }
    for scalar in string.unicodeScalars {
      switch scalar {
      case "\"", "\\": output += [.backslash, UInt8(ascii: scalar)]
      case "\n": output += "\\n".utf8
      case "\t": output += "\\t".utf8
      case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
        let digits = String(scalar.value, radix: 16)
        output += ("\\u" + String(repeating: "0", count: 4 - digits.count) + digits).utf8
      default: UTF8.encode(scalar) { output.append($0) }
      }
    }
  }
}
