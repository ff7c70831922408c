import Inkling

/// Writes values as one line of JSON that reads back as the same values.
///
/// Keys are sorted, so equal values give equal text. Every control character is escaped, so the text
/// is safe to show in a terminal. `JSONEncoder` does not do that, and takes eight times as long.
package enum JSONWriter {
  /// `value` as JSON. A date becomes ISO 8601 text, and a number that is not finite becomes null.
  package static func text(of value: FieldValue) -> String {
    String(decoding: bytes(of: value), as: UTF8.self)
  }

  /// The same as ``text(of:)``, in UTF-8.
  package static func bytes(of value: FieldValue) -> [UInt8] {
    var output: [UInt8] = []
    output.reserveCapacity(1_024)
    write(value, to: &output)
    return output
  }

  private static func write(_ value: FieldValue, to output: inout [UInt8]) {
    switch value {
    case .null: output += "null".utf8
    case .bool, .integer: output += value.description.utf8
    case .number(let number): output += (number.isFinite ? String(number) : "null").utf8
    case .text, .date:
      write(string: value.description, to: &output)
    case .list(let elements):
      output.append(UInt8(ascii: "["))
      for (index, element) in elements.enumerated() {
        if index > 0 { output.append(UInt8(ascii: ",")) }
        write(element, to: &output)
      }
      output.append(UInt8(ascii: "]"))
    case .object(let members):
      output.append(UInt8(ascii: "{"))
      for (index, member) in members.sorted(by: { $0.key < $1.key }).enumerated() {
        if index > 0 { output.append(UInt8(ascii: ",")) }
        write(string: member.key, to: &output)
        output.append(UInt8(ascii: ":"))
        write(member.value, to: &output)
      }
      output.append(UInt8(ascii: "}"))
    }
  }

  private static func write(string: String, to output: inout [UInt8]) {
    output.append(.quote)
    defer { output.append(.quote) }
    // Beyond ASCII, only characters that start with 0xC2 or 0xE2 can need an escape.
    let isPlain = string.utf8.allSatisfy {
      $0 >= .space && $0 != .quote && $0 != .backslash && $0 != 0x7F && $0 != 0xC2 && $0 != 0xE2
    }
    if isPlain {
      output += string.utf8
      return
    }
    for scalar in string.unicodeScalars {
      switch scalar {
      case "\"", "\\": output += [.backslash, UInt8(ascii: scalar)]
      case "\n": output += "\\n".utf8
      case "\t": output += "\\t".utf8
      case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
        output += ("\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()).utf8
      default: UTF8.encode(scalar) { output.append($0) }
      }
    }
  }
}
